/** How a chunk of webpack's or Rspack's starts, as in `(self.NAME = self.NAME || []).push([[`. */
const HANDOVER =
  /(?:self|globalThis|window|this|\))(?:\.([\w$]{1,200})|\[["']([^"']{1,200})["']\])\s*(?:\|\|=?|\?\?=?|=)\s*\[\]\)+\.push\(\[\s*\[/;

/** Room for a banner or a licence before it. */
const START_BYTES = 10_000;

/** The globals through which a build's chunks hand themselves to its runtime. The manifest names none. */
export function chunkGlobalsIn(files: ReadonlyMap<string, Buffer>): string[] {
  const names = [...files].flatMap(([path, content]) => {
    const found = path.endsWith('.js') && HANDOVER.exec(content.toString('utf8', 0, START_BYTES));
    return (found ? (found[1] ?? found[2]) : undefined) ?? [];
  });
  return [...new Set(names)].sort();
}
