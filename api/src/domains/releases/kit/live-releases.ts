import { KIT_PATHS, listLiveReleases } from '@afiya/contracts/releases/kit';
import { SERVER_CONTAINER } from '@afiya/contracts/releases/layout';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { keyOf } from '../publishing/release-files';
import { liveOf, readServing, toRegistryRelease } from '../release-store';
import type { ReleaseRow } from '../release-tables';

async function readLive(db: Db): Promise<ReleaseRow[]> {
  const { all, serving } = await readServing(db);
  return all.flatMap((remote) => serving.filter(({ id }) => id === liveOf(remote)));
}

/** What a developer's own shell needs to render this shop's pages around a remote from source. */
export function serveLiveReleases({ routes, db, files, config }: Core): void {
  // Server code is not minified, so a real shop shows it no more than it shows source maps.
  const access = config.sandbox ? 'public' : listLiveReleases.access;

  routes.serve({ ...listLiveReleases, access }, async () => ({
    data: (await readLive(db)).map((row) => toRegistryRelease(row, config.cdnUrl)),
  }));

  routes.serveRaw(
    {
      method: 'GET',
      path: KIT_PATHS.container,
      summary: "A live release's server code, for a developer's own shell",
      access,
      params: z.object({ remote: z.string(), release: z.string() }),
      produces: 'text/plain; charset=utf-8',
    },
    async ({ params }) => {
      const isLive = (await readLive(db)).some(
        ({ remote, id }) => remote === params.remote && id === params.release,
      );
      const content = isLive && (await files.get(keyOf(params, SERVER_CONTAINER)));
      if (!content) throw notFound('No such live release');
      return content;
    },
  );
}
