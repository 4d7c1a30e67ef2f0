import type { PublishedDescription } from '@afiya/contracts/releases/description';

/** The modules that its routes and fills name, and the files that those need, must all be there. */
export function missingParts({ routes, fills, modules, files }: PublishedDescription): string[] {
  const named = [
    ...routes.flatMap(({ module, loader }) => (loader ? [module, loader] : [module])),
    ...fills.map(({ module }) => module),
  ];
  return [...new Set(named)].flatMap((module) => {
    const needed = modules[module];
    if (!needed) return `Its module ${module} is missing`;
    return needed
      .filter((file) => !(file in files))
      .map((file) => `Its module ${module} needs ${file}, which is missing`);
  });
}
