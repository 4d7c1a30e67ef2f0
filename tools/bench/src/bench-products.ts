import { parse } from 'csv-parse/sync';
import { syntheticCatalogue } from './synthetic-catalogue';

export interface BenchProduct {
  slug: string;
  name: string;
  description: string;
  brand: string;
  category: string;
  tags: string[];
  diets: string[];
  variants: { size: string; sku: string; stock: number; price: number }[];
}

/** The synthetic catalogue as data: what requests ask for, and what their answers must hold. */
export function benchProducts(count: number): BenchProduct[] {
  const goods: BenchProduct[] = [];
  for (const row of parse([...syntheticCatalogue(count)].join(''), { from: 2 })) {
    const [slug = '', name, description = '', brand = '', category = '', tags = ''] = row;
    const [size = '', sku = '', , stock, , price, , diets = ''] = row.slice(8);
    if (name) {
      const labels = { tags: tags.split(', '), diets: diets.split('; ') };
      goods.push({ slug, name, description, brand, category, ...labels, variants: [] });
    }
    goods.at(-1)?.variants.push({ size, sku, stock: Number(stock), price: Number(price) });
  }
  return goods;
}

/** Goes through all of the items, in an order that has nothing to do with theirs. */
export function shuffled<Item>(items: readonly Item[]): () => [item: Item, turn: number] {
  let turn = 0;
  return () => [items[((turn += 1) * 7919) % items.length] as Item, turn];
}

/** What a list is narrowed by. It is taken from a product, so the list is never empty. */
export function listChoice(
  good: BenchProduct,
  turn: number,
): { brand?: string; category?: string; diet?: string; sort?: 'price_asc' | 'price_desc' } {
  const { brand, category, diets } = good;
  const filters = [{ category }, { category, diet: diets[0] }, { brand }, { diet: diets[0] }, {}];
  return {
    ...filters[turn % 5],
    sort: ([undefined, 'price_asc', 'price_desc'] as const)[turn % 3],
  };
}

/** One to three words that follow each other in a product's name, such as "Magnesium Capsules". */
export function searchText({ name }: BenchProduct, turn: number): string {
  const words = name.split(' with ')[0]?.split(' ') ?? [];
  return words.slice(...([[1, -1], [1], [0, -1]][turn % 3] ?? [])).join(' ');
}

export const slugOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');
