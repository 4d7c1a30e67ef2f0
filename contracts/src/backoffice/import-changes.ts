import type { ImportChanges, PriceChange, StockChange } from './imports';

function prices({ shelf_price: regular, reduced_price: sale }: PriceChange['from']): string {
  const [paid, was] = [sale ?? regular, regular].map(({ amount }) => amount.toFixed(2));
  return sale ? `AED ${paid} on sale from ${was}` : `AED ${paid}`;
}

const units = (stock: number | null): string => `${stock ?? 'not counted'}`;
const nameOf = ({ product, variant }: PriceChange | StockChange): string =>
  [product, variant].filter(Boolean).join(', ');

/** An import's changes as plain text, such as "Zinc, 60 capsules: AED 159.50 → AED 1.59". */
export function changeLines(
  changes: ImportChanges,
): Record<keyof ImportChanges, { total: number; lines: string[] }> {
  return {
    prices: {
      total: changes.prices.total,
      lines: changes.prices.largest.map(
        (it) => `${nameOf(it)}: ${prices(it.from)} → ${prices(it.to)}`,
      ),
    },
    stock: {
      total: changes.stock.total,
      lines: changes.stock.largest.map(
        (it) => `${nameOf(it)}: ${units(it.from)} → ${units(it.to)}`,
      ),
    },
  };
}
