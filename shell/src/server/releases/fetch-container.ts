import { createHash } from 'node:crypto';
import { SERVER_CONTAINER } from '@afiya/contracts/releases/layout';
import type { Release } from '@afiya/contracts/releases/registry';
import { request } from 'undici';
import { shellTokenFor } from '../shell-token';

const DEADLINE_MS = 5000;

/** A release's server code, once its hash has been checked against the description. */
export async function fetchContainer(release: Release, apiUrl: string): Promise<string> {
  const { statusCode, body } = await request(new URL(release.container_url, apiUrl), {
    headers: shellTokenFor(release.container_url),
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  const code = Buffer.from(await body.arrayBuffer());
  if (statusCode === 404)
    throw new Error('Its files are missing from the file store: publish it again');
  if (statusCode !== 200) throw new Error(`Its container answered ${statusCode}`);
  const hash = `sha256-${createHash('sha256').update(code).digest('base64')}`;
  if (hash !== release.description.files[SERVER_CONTAINER]) {
    throw new Error('Its container differs from the one that was published');
  }
  return code.toString();
}
