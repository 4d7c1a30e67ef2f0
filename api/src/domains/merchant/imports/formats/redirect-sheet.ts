import type { RedirectInput } from '../../../catalog';
import { quote } from '../reading/problems';
import type { Sheet } from '../reading/sheet';
import type { Format, Gathered, ReadContext } from './import-format';

/** Shopify's own names, then Matrixify's. */
const COLUMNS = { from: ['redirectfrom', 'path'], to: ['redirectto', 'target'] };

async function gather(sheet: Sheet, { findings }: ReadContext): Promise<Gathered> {
  const redirects: RedirectInput[] = [];
  for await (const { number: record, from, to } of sheet.records(COLUMNS)) {
    if (from && to) redirects.push({ record, from, to });
    else
      findings.skip(
        record,
        `${quote(from || to || '')}: It needs both an old address and a new one`,
      );
  }
  return { count: 0, products: [], redirects };
}

export const redirectSheet: Format = {
  kind: 'redirects',
  name: "Shopify's redirects",
  matches: (has) => has(...COLUMNS.from) && has(...COLUMNS.to),
  gather,
};
