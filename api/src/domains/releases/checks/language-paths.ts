import { splitLocale } from '@afiya/contracts/i18n/locale';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';

/**
 * The shell takes `/ar` off an address before it looks for a route. A build from before the shop had
 * languages may have such a route, as 0.1.0's catalogue does: it is never reached, and does no harm.
 */
export function languagePaths({
  routes,
  forwards,
  locales,
  stock,
}: Pick<ReleaseDescription, 'routes' | 'forwards' | 'locales' | 'stock'>): string[] {
  if (!locales && !stock) return [];
  return [...routes, ...forwards]
    .filter(({ path }) => splitLocale(path.toLowerCase())[0] !== 'en')
    .map(
      ({ path }) =>
        `Its route ${path} is under /ar, where the shell shows every route in Arabic. Leave the prefix out`,
    );
}
