import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { ShellAssets } from './assets';
import { ICON_PATH, iconSvg } from './icon';

export function serveAssets(app: FastifyInstance, { folder }: ShellAssets): void {
  void app.register(serveStatic, {
    root: folder,
    prefix: '/shell/',
    preCompressed: true,
    index: false,
    immutable: true,
    maxAge: '365d',
  });

  app.get(ICON_PATH, (_, reply) =>
    reply.type('image/svg+xml').header('cache-control', 'public, max-age=86400').send(iconSvg),
  );
  app.get('/favicon.ico', (_, reply) => reply.redirect(ICON_PATH, 301));
}
