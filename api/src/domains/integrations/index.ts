// What a team's own back end uses: services behind /api/ext, webhooks and API keys.
export { serveApiKeys } from './api-keys/api-keys';
export { serveServices } from './services/service-routes';
export { createWebhooks, type Webhooks } from './webhooks/webhooks';
