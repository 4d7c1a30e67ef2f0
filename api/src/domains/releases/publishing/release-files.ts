import { bestEncoding } from '@afiya/contracts/releases/encodings';
import { contentTypeOf, isCompressedFormat } from '@afiya/contracts/releases/file-types';
import { SERVER_CONTAINER } from '@afiya/contracts/releases/layout';
import type { Core } from '../../../core/core';
import type { FileStore } from '../../../core/files/file-store';
import { notFound } from '../../../core/http/refusal';
import type { ReleaseName } from '../release-store';
import type { ReleaseRow } from '../release-tables';

const SCRIPT = 'text/javascript; charset=utf-8';

/** An SVG that is opened by itself is a document, and must not run as the shop. */
const SVG_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

export function keyOf({ remote, release }: ReleaseName, path = ''): string {
  return `releases/${remote}/${release}/${path}`;
}

/** Whether the store has every file that was published, with the compressed copies. */
export async function hasAllFiles(
  files: FileStore,
  { id, remote, description }: Pick<ReleaseRow, 'id' | 'remote' | 'description'>,
): Promise<boolean> {
  const name = { remote, release: id };
  const stored = new Set(await files.list(keyOf(name)));
  return Object.keys(description.files)
    .flatMap((path) =>
      path.startsWith('web/') && !isCompressedFormat(path)
        ? [path, `${path}.br`, `${path}.gz`]
        : [path],
    )
    .every((path) => stored.has(keyOf(name, path)));
}

export async function deleteFiles(files: FileStore, name: ReleaseName): Promise<void> {
  for (const key of await files.list(keyOf(name))) await files.delete(key);
}

export function serveReleaseFiles({ routes, files }: Core): void {
  const get = { method: 'GET', access: 'public', produces: SCRIPT } as const;

  routes.serveRaw(
    { ...get, path: '/releases/:remote/:release/web/*', summary: "A release's file for browsers" },
    async ({ request, reply }) => {
      const params = request.params as ReleaseName & { '*': string };
      const key = keyOf(params, `web/${params['*']}`);
      const encoding = isCompressedFormat(key)
        ? undefined
        : bestEncoding(request.headers['accept-encoding']);
      const isOneRelease = !`${params.remote}${params.release}`.includes('/');
      // A release from before maps were moved at publishing may still have some here.
      const isMap = /\.map(\.br|\.gz)?$/i.test(key);
      const content =
        isOneRelease && !isMap ? await files.get(key + (encoding?.suffix ?? '')) : null;
      if (!content) throw notFound('No such file');
      const type = contentTypeOf(key);
      reply.type(type).headers({
        ...(type === 'image/svg+xml' && { 'content-security-policy': SVG_POLICY }),
        'cache-control': 'public, max-age=31536000, immutable',
        // Scripts are fetched with their hashes, which from a CDN's origin needs this.
        'access-control-allow-origin': '*',
        vary: 'accept-encoding',
        ...(encoding && { 'content-encoding': encoding.name }),
      });
      return content;
    },
  );

  routes.serveRaw(
    {
      ...get,
      path: '/internal/releases/:remote/:release/container',
      summary: "For shells: a release's server code",
    },
    async ({ request }) => {
      const content = await files.get(keyOf(request.params as ReleaseName, SERVER_CONTAINER));
      if (!content) throw notFound('No such release');
      return content;
    },
  );
}
