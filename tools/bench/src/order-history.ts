import { hash } from 'node:crypto';
import type { BenchShop } from './bench-shop';
import { callAs, cashOrderFor, FIRST_NAMES, variantsInStock, type BenchCart } from './shoppers';

export const ORDERS_A_DAY = 110;
const SYLLABLES = [
  'al',
  'ba',
  'da',
  'fa',
  'ha',
  'ja',
  'ka',
  'ma',
  'na',
  'ra',
  'sa',
  'ta',
  'wa',
  'ya',
  'zi',
  'ri',
  'mi',
];
const ROWS_AT_ONCE = 10_000;

const pick = (list: string[], at: string): string =>
  `('{${list.join()}}'::text[])[1 + (${at}) % ${list.length}]`;

/** The made-up order of this number, counted back from today. The SQL below makes the same. */
export function pastOrder(n: number): Record<'reference' | 'name' | 'email' | 'phone', string> {
  const first = FIRST_NAMES[n % FIRST_NAMES.length];
  const last = [1, 17, 289]
    .map((step) => SYLLABLES[Math.floor(n / step) % SYLLABLES.length])
    .join('');
  return {
    reference: hash('md5', String(n))
      .toUpperCase()
      .replace(/^(.{4})(.{4})(.{4}).*/, 'AF-$1-$2-$3'),
    name: `${first} ${last}`,
    email: `${first}.${last}${n}@example.com`.toLowerCase(),
    phone: `050${1_000_000 + ((n * 104_729) % 8_999_999)}`,
  };
}

function copies(from: number, to: number): string[] {
  const first = pick(FIRST_NAMES, 'n');
  const last = ['n', 'n / 17', 'n / 289'].map((at) => pick(SYLLABLES, at)).join(' || ');
  const reference = `regexp_replace(upper(md5(n::text)), '^(.{4})(.{4})(.{4}).*', 'AF-\\1-\\2-\\3')`;
  const at = `now() - n * interval '1 day' / ${ORDERS_A_DAY}`;
  const numbers = `generate_series(${to}, ${from}, -1) as n`;
  const copy = (table: string, changes: string): string =>
    `insert into ${table} overriding system value select copy.*
     from ${table} as model, ${numbers}, jsonb_populate_record(model, jsonb_build_object(
       'id', nextval(pg_get_serial_sequence('${table}', 'id')) + 0 * n, ${changes})) as copy
     where model.id = 1`;
  const ledger = (table: string, changes: string): string =>
    `insert into ${table} select copy.*
     from ${table} as model, ${numbers}, jsonb_populate_record(model, jsonb_build_object(
       'document', 'INV-' || (1000000 + n), 'order_reference', ${reference},
       'day', ((${at}) at time zone 'UTC' + interval '4 hours')::date, ${changes})) as copy
     where model.document = 'INV-000001'`;
  return [
    copy(
      'orders',
      `'reference', ${reference}, 'cart_uuid', null, 'network_hash', null, 'created_at', ${at}, 'placed_at', ${at},
       'first_name', ${first}, 'last_name', ${last}, 'email', lower(${first} || '.' || ${last} || n || '@example.com'),
       'phone_number', '+97150' || (1000000 + n::bigint * 104729 % 8999999),
       'status', case when n <= ${ORDERS_A_DAY / 2} then 'placed' when n % 19 = 0 then 'cancelled' else 'delivered' end,
       'payment_status', case when n <= ${ORDERS_A_DAY / 2} then 'unpaid' else 'paid' end`,
    ),
    copy(
      'tax_documents',
      `'number', 'INV-' || (1000000 + n), 'order_reference', ${reference}, 'issued_at', ${at}`,
    ),
    ledger(
      'ledger_entries',
      `'code', 'CODE' || n % 20, 'source', 'source' || n % 12, 'is_returning', n % 3 = 0`,
    ),
    ledger('ledger_lines', `'product_id', model.product_id + n % 500, 'brand', 'Brand ' || n % 40`),
  ];
}

/** Places one order, and answers with SQL that copies it and its invoice back through the years. */
export async function orderHistory(shop: BenchShop, count: number): Promise<string[]> {
  const [variant] = await variantsInStock(shop, 1);
  const line = { product_variant_id: variant, quantity: 1 };
  const cart = await callAs<BenchCart>(shop, 1, '/api/cart/add', line);
  await callAs(shop, 1, '/api/checkout', cashOrderFor(cart, 0));
  // Reading a report posts the invoice to the ledger, whose rows are copied too.
  await shop.operator('/api/operator/reports/overview');
  const statements: string[] = [];
  for (let to = count; to > 0; to -= ROWS_AT_ONCE)
    statements.push(...copies(Math.max(1, to - ROWS_AT_ONCE + 1), to));
  return statements;
}
