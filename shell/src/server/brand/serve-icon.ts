import type { FastifyInstance } from 'fastify';
import { languageOfRequest } from '../languages';
import { createSettingsReader } from '../pages/shop-settings';
import type { Shell } from '../shell';
import { brandOf, lastBrand } from './brand';
import { ICON_PATH } from './favicon';

export function serveIcon(
  app: FastifyInstance,
  { api, gates, registry }: Pick<Shell, 'api' | 'gates' | 'registry'>,
): void {
  const readSettings = createSettingsReader();

  app.get(ICON_PATH, async (request, reply) => {
    const { locale } = languageOfRequest(request);
    let { icon } = lastBrand(locale);
    if (icon.url !== request.url) {
      const revision = await gates.through('lookups', reply, registry.check);
      const { settings } = await readSettings(api.transport(request), revision, locale);
      icon = brandOf(settings, locale).icon;
    }
    reply.header('cache-control', icon.url === request.url ? 'public, max-age=86400' : 'no-cache');
    return icon.svg ? reply.type('image/svg+xml').send(icon.svg) : reply.redirect(icon.url, 302);
  });
  app.get('/favicon.ico', (_, reply) => reply.redirect(ICON_PATH, 301));
}
