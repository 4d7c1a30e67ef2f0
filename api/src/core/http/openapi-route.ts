import type { Core } from '../core';
import { openApiDocument } from './openapi';

const publicJson = { method: 'GET', access: 'public', produces: 'application/json' } as const;

/** What the API says about itself. */
export function serveOpenApi({ routes, config }: Core): void {
  let document: object | undefined;

  routes.serveRaw(
    { ...publicJson, path: '/api/openapi.json', summary: 'This document' },
    () => (document ??= openApiDocument(routes.all, config.publicUrl)),
  );
}
