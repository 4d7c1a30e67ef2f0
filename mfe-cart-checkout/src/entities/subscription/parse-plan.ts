import { intervalOf, type Plan } from './subscription-plan';

/** Lines that cannot be read are left out. */
export function parsePlan(query: URLSearchParams): Plan {
  const items = (query.get('items') ?? '').split('-').flatMap((line) => {
    const [, id, quantity] = /^([1-9]\d{0,8})x([1-9]\d{0,2})$/.exec(line) ?? [];
    return id ? [{ product_variant_id: Number(id), quantity: Number(quantity) }] : [];
  });
  return { items, interval_months: intervalOf(query.get('every')) };
}
