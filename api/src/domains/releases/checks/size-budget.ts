import type { PublishedDescription } from '@afiya/contracts/releases/description';
import { WEB_ENTRY } from '@afiya/contracts/releases/layout';

/** In bytes of brotli. Each remote has its own, so that no team can use up another's. */
const SIZE_BUDGETS = {
  /** Its entry and its fills of the shell's slots. */
  everyPage: 20_000,
  /** A page or a fill beyond that, where shoppers browse. */
  browsing: 60_000,
  /** The same, in the checkout, behind a sign-in, and for a stock build's component. */
  elsewhere: 150_000,
};

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function exceededBudgets(release: PublishedDescription): string[] {
  const { routes, fills, modules, channels, sizes, stock } = release;
  const isOnEveryPage = ({ slot }: { slot: string }): boolean => channels[slot]?.owner === 'shell';
  const shared = new Set([
    WEB_ENTRY,
    ...fills.filter(isOnEveryPage).flatMap(({ module }) => modules[module] ?? []),
  ]);

  function over(what: string, files: Iterable<string>, budget: number): string[] {
    const bytes = [...files].reduce((sum, file) => sum + (sizes[file] ?? 0), 0);
    return bytes > budget ? [`${what} is ${kB(bytes)} of brotli; the budget is ${kB(budget)}`] : [];
  }
  const own = (module: string): string[] => (modules[module] ?? []).filter((f) => !shared.has(f));

  return [
    ...over('What it adds to every page', shared, SIZE_BUDGETS.everyPage),
    ...routes.flatMap(({ path, module, layout, access }) => {
      const kind = layout === 'default' && access === 'public' ? 'browsing' : 'elsewhere';
      return over(`Its page ${path}`, own(module), SIZE_BUDGETS[kind]);
    }),
    ...fills.flatMap(({ slot, module }) =>
      over(`Its fill of ${slot}`, own(module), SIZE_BUDGETS.browsing),
    ),
    ...Object.entries(stock?.modules ?? {}).flatMap(([module, files]) =>
      over(`Its component for ${module}`, files, SIZE_BUDGETS.elsewhere),
    ),
  ];
}
