import { SHELL_PATHS } from '@afiya/contracts/releases/registry';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { Refusal } from '../../../core/http/refusal';
import { signPreview } from '../preview-token';
import type { ReleaseName } from '../release-store';

const DEADLINE_MS = 60_000;

const answerSchema = z.object({ problems: z.array(z.string()) });

/**
 * Has a shell load the release and, with `pages`, render it. Its code must not run in this process,
 * which holds the secrets.
 */
export async function shellProblems(
  { config, clock }: Core,
  name: ReleaseName,
  { pages }: { pages: boolean },
): Promise<string[]> {
  const shellUrl = config.shellUrl ?? config.publicUrl;
  const expiresAt = new Date(clock.now().getTime() + DEADLINE_MS);
  const token = signPreview(config.operatorToken, { ...name, expiresAt });
  try {
    const answer = await fetch(new URL(SHELL_PATHS.inspect, shellUrl), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ token, pages }),
      signal: AbortSignal.timeout(DEADLINE_MS),
    });
    return answerSchema.parse(await answer.json()).problems;
  } catch {
    const message = `No shell answered at ${shellUrl} to try the release out. Check AFIYA_SHELL_URL`;
    throw new Refusal(503, 'shell_unreachable', message);
  }
}
