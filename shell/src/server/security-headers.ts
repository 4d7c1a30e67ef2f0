import type { Config } from './config';

/** What every answer carries. A page adds its content policy. */
export function securityHeaders({ publicUrl }: Config): Record<string, string> {
  return {
    // Pages hold a name and a cart. Whatever may be cached says so itself.
    'cache-control': 'private, no-store',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'strict-origin-when-cross-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=(), usb=()',
    // Browsers heed these two only over HTTPS.
    ...(publicUrl.startsWith('https:') && {
      'strict-transport-security': 'max-age=31536000',
      'cross-origin-opener-policy': 'same-origin-allow-popups',
    }),
  };
}
