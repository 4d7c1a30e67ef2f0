import type { Manifest } from '@afiya/contracts/releases/manifest';

/** The chunk of the fills that every page shows, which is why they travel together. */
export const EVERY_PAGE_CHUNK = 'every-page';
/** What that chunk shares with others. */
export const COMMON_CHUNK = 'common';

export interface ExposedModule {
  readonly module: string;
  /** The name that the shell looks for in it. */
  readonly exports: 'Page' | 'loader' | 'Fill' | 'action' | 'preload';
  /** Absent for a module that only the server runs. */
  readonly chunk?: string;
}

const chunkOf = (module: string): string => module.slice(2).replaceAll('/', '-');

export function exposedModules({
  routes,
  fills,
  actions = [],
  preload,
}: Manifest): ExposedModule[] {
  return [
    ...routes.map(({ page }): ExposedModule => {
      return { module: page, exports: 'Page', chunk: chunkOf(page) };
    }),
    ...routes.flatMap(({ loader }): ExposedModule[] =>
      loader ? [{ module: loader, exports: 'loader', chunk: 'loaders' }] : [],
    ),
    ...fills.map(({ slot, module, chunk: named }): ExposedModule => {
      const chunk = slot.owner === 'shell' ? EVERY_PAGE_CHUNK : (named ?? chunkOf(module));
      return { module, exports: 'Fill', chunk };
    }),
    ...actions.map(({ module }): ExposedModule => ({ module, exports: 'action' })),
    ...(preload ? [{ module: preload, exports: 'preload' } as const] : []),
  ];
}
