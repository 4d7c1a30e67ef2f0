import { getKit, KIT_INDEX, KIT_PATHS, kitSchema } from '@afiya/contracts/releases/kit';
import { readFolder } from '@afiya/serving/read-folder';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { notFound } from '../../../core/http/refusal';

/** Hands out the kit that came with this installation, since none of it is in a registry. */
export function serveKit({ routes, config }: Core): void {
  // Read once, so that the list and the files agree even if a new build replaces the folder.
  let reading: Promise<Map<string, Buffer>> | undefined;
  async function read(file: string): Promise<Buffer> {
    if (!config.kitFolder) throw notFound('This shop was started without a kit');
    reading ??= readFolder(config.kitFolder);
    reading.catch(() => (reading = undefined));
    const content = (await reading).get(file);
    if (!content) throw notFound("This shop's kit has no such file");
    return content;
  }

  routes.serve(getKit, async () => ({
    data: kitSchema.parse(JSON.parse((await read(KIT_INDEX)).toString())),
  }));

  routes.serveRaw(
    {
      method: 'GET',
      path: KIT_PATHS.file,
      summary: 'One package of the kit',
      access: 'public',
      params: z.object({ file: z.string() }),
      produces: 'application/gzip',
    },
    async ({ params: { file }, reply }) => {
      if (file === KIT_INDEX) throw notFound("This shop's kit has no such file");
      const content = await read(file);
      reply.header('cache-control', 'public, max-age=31536000, immutable');
      return content;
    },
  );
}
