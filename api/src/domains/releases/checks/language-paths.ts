import { splitLocale } from '@afiya/contracts/i18n/locale';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';

/**
 * The shell takes `/ar` off an address before it looks for a route. This is not among the route
 * clashes, which would also hold back an upgrade or a rollback for a release older than the rule.
 */
export function languagePaths({
  routes,
  forwards,
}: Pick<ReleaseDescription, 'routes' | 'forwards'>): string[] {
  return [...routes, ...forwards]
    .filter(({ path }) => splitLocale(path.toLowerCase())[0] !== 'en')
    .map(
      ({ path }) =>
        `Its route ${path} is under /ar, where the shell shows every route in Arabic. Leave the prefix out`,
    );
}
