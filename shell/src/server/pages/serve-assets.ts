import { extname } from 'node:path';
import { bestEncoding } from '@afiya/contracts/releases/encodings';
import type { FastifyInstance } from 'fastify';
import type { ShellAssets } from './assets';

const TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.map': 'application/json',
  '.woff2': 'font/woff2',
};

export function serveAssets(app: FastifyInstance, { files }: ShellAssets): void {
  app.get<{ Params: { '*': string } }>('/shell/*', (request, reply) => {
    const path = request.params['*'];
    const type = TYPES[extname(path)];
    if (!type || !files.has(path)) return reply.callNotFound();
    const encoding = bestEncoding(request.headers['accept-encoding']);
    const compressed = encoding && files.get(path + encoding.suffix);
    if (compressed) reply.header('content-encoding', encoding.name);
    return reply
      .type(type)
      .headers({ 'cache-control': 'public, max-age=31536000, immutable', vary: 'accept-encoding' })
      .send(compressed ?? files.get(path));
  });
}
