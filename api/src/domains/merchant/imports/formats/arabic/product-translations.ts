import type { ArabicTexts } from '../../../../catalog';
import { BadRecord } from '../../reading/problems';
import { addTo, type Gathered, type ReadContext, type ReadProduct } from '../import-format';

/** What one record says of a stored product. */
export interface Statement {
  record: number;
  label: string;
  texts: ArabicTexts;
  /** By the variant's id. */
  values: Record<number, string | undefined>;
}

export interface ProductTranslations {
  add(productId: number, statement: Statement): void;
  has(productId: number): boolean;
  gathered(): Gathered;
}

/** A product's records may stand anywhere in the file, so they wait on disk until its end. */
export function collectTranslations({ scratch, findings }: ReadContext): ProductTranslations {
  const spool = scratch.spool<Statement>();
  const places = new Map<number, number[]>();

  function merge(id: number, statements: Statement[]): ReadProduct {
    const said = new Map<string, { text: string; record: number }>();
    const [texts, values]: [ArabicTexts, Statement['values']] = [{}, {}];
    for (const { record, label, ...own } of statements) {
      findings.attempt(record, label, () => {
        const entries = Object.entries({ ...own.texts, ...own.values }) as [string, string][];
        for (const [key, text] of entries) {
          const earlier = said.get(key);
          if (earlier && earlier.text !== text)
            throw new BadRecord(`Record ${earlier.record} translates the same text differently`);
        }
        for (const [key, text] of entries) if (!said.has(key)) said.set(key, { text, record });
        Object.assign(texts, own.texts);
        Object.assign(values, own.values);
      });
    }
    const { record, label } = statements[0] as Statement;
    const variants = Object.entries(values).map(([key, valueAr]) => ({ id: Number(key), valueAr }));
    return {
      record,
      label,
      input: { sourceKey: `id:${id}`, ...texts, variants, partial: true },
      match: { by: 'id', id },
      pictures: [],
      unlessStored: 'Its product has been deleted',
    };
  }

  function* products(): Gathered['products'] {
    // The spool keeps JSON, so whatever was not stated has gone from each.
    for (const [id, own] of places) yield merge(id, own.map(spool.at));
  }

  return {
    add: (productId, statement) => addTo(places, productId, spool.add(statement)),
    has: (productId) => places.has(productId),
    gathered: () => ({ count: places.size, products: products() }),
  };
}
