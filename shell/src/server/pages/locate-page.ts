import { splitLocale } from '@afiya/contracts/i18n/locale';
import { ApiError } from '@afiya/platform';
import { msg } from '@afiya/shared-ui';
import type { FastifyReply } from 'fastify';
import { isPriorityPage } from '../overload/priority-pages';
import { browserIdOf } from '../releases/browser-id';
import type { Part } from '../releases/composer';
import { previewsFor } from '../releases/previews';
import type { Shell } from '../shell';

/** An address, with the releases that serve it for this browser now. */
export interface LocatedPage {
  readonly url: URL;
  readonly parts: readonly Part[];
  readonly revision: string | undefined;
  readonly isPriority: boolean;
}

/** Asks the API whether anything has changed, and chooses the releases. */
export async function locatePage(shell: Shell, reply: FastifyReply): Promise<LocatedPage> {
  const { request } = reply;
  if (!shell.composer.isReady) {
    const message = msg('The shop is not ready yet. Please try again in a moment.');
    throw new ApiError(503, { code: 'unavailable', message });
  }
  if (!request.url.startsWith('/'))
    throw new ApiError(400, { code: 'bad_request', message: 'This address is not valid.' });
  // Joined as text, since a path that starts with two slashes would otherwise name another host.
  const url = new URL(shell.config.publicUrl + request.url);
  const isPriority =
    request.method === 'POST' ||
    isPriorityPage(shell.composer.serving, splitLocale(url.pathname)[1]);
  const queue = isPriority ? 'priority' : 'lookups';
  const revision = await shell.gates.through(queue, reply, shell.registry.check);
  const parts = await shell.composer.compose({
    browserId: browserIdOf(reply, shell.config),
    previews: await previewsFor(shell, reply),
  });
  return { url, parts, revision, isPriority };
}
