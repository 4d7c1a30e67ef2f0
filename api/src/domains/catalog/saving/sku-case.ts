import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { variants } from '../catalog-tables';

/** As the index of SKUs holds them. */
export const anyCase = (sku: SQLWrapper | string): SQL => sql`lower(${sku})`;

/** One parameter, since a batch may name more SKUs than a statement can bind. */
export function hasSku(skus: string[]): SQL {
  const given = sql`(select lower(value) from json_array_elements_text(${JSON.stringify(skus)}::text::json))`;
  return sql`${anyCase(variants.sku)} = any(array${given})`;
}
