import type { Db } from '../../../../core/database/database';
import { findProducts, groupBy, slugify, type StoredProduct } from '../../../catalog';
import type { ReadProduct } from '../formats/import-format';

interface Candidates {
  byKey: Map<string | null, StoredProduct>;
  bySlug: Map<string, StoredProduct>;
  bySku: Map<string, { product: StoredProduct }[]>;
  byId: Map<number, StoredProduct>;
}

export interface Matched {
  stored: StoredProduct | undefined;
  /** The key to give it if it is new. */
  sourceKey: string;
  /** It is new, and a stored product has one of its SKUs. */
  takesSku?: boolean;
}

const skusOf = (own: { sku?: string }[]): string[] =>
  own.flatMap(({ sku }) => sku?.toLowerCase() || []);

const isNamesake = ({ input: { name } }: ReadProduct, { row }: StoredProduct): boolean =>
  !name || row.name.toLowerCase() === name.toLowerCase();

function ownersOf({ input }: ReadProduct, { bySku }: Candidates): StoredProduct[] {
  const owned = skusOf(input.variants).flatMap((sku) => bySku.get(sku) ?? []);
  return [...new Set(owned.map(({ product }) => product))];
}

/** For a product whose ID already names another one, as when two sites' files are imported. */
const secondKey = ({ input }: ReadProduct): string =>
  `${input.sourceKey}:${slugify(input.name ?? '')}`;

async function loadCandidates(tx: Db, batch: ReadProduct[]): Promise<Candidates> {
  const bySkus = batch.filter(({ match }) => match.by === 'skus');
  const skus = batch.flatMap(({ input, match }) =>
    match.by === 'id' ? [] : input.variants.flatMap(({ sku }) => sku || []),
  );
  const keys = [...batch.map(({ input }) => input.sourceKey), ...bySkus.map(secondKey)];
  const slugs = batch.flatMap(({ match }) => (match.by === 'handle' ? match.handle : []));
  const ids = batch.flatMap(({ match }) => (match.by === 'id' ? match.id : []));
  const found = await findProducts(tx, { ids, sourceKeys: keys, slugs, skus });
  const owned = found.flatMap((product) =>
    skusOf(product.variants).map((sku) => ({ sku, product })),
  );
  return {
    byKey: new Map(found.map((product) => [product.row.sourceKey, product])),
    bySlug: new Map(found.map((product) => [product.row.slug, product])),
    byId: new Map(found.map((product) => [product.row.id, product])),
    bySku: groupBy(owned, ({ sku }) => sku),
  };
}

function matchBySkus(read: ReadProduct, hasId: boolean, found: Candidates): Matched {
  const { sourceKey, variants: own } = read.input;
  const skus = skusOf(own);
  const keyed = found.byKey.get(secondKey(read)) ?? found.byKey.get(sourceKey);
  const keyedSkus = skusOf(keyed?.variants ?? []);
  const isStranger =
    keyed &&
    hasId &&
    !isNamesake(read, keyed) &&
    skus.length > 0 &&
    keyedSkus.length > 0 &&
    !skus.some((sku) => keyedSkus.includes(sku));
  if (keyed && !isStranger) return { stored: keyed, sourceKey };

  // A SKU as plain as "1" may be any shop's, so something more has to agree.
  const [only, ...others] = ownersOf(read, found).filter(
    (owner) =>
      isNamesake(read, owner) ||
      owner.row.sourceKey?.toLowerCase() === sourceKey.toLowerCase() ||
      (!hasId && owner.row.sourceKey?.startsWith('woo:id:')),
  );
  return {
    stored: others.length === 0 ? only : undefined,
    sourceKey: isStranger ? secondKey(read) : sourceKey,
  };
}

/** The product that had another handle: it has this name and a SKU, and is nowhere else in the file. */
function underOldHandle(
  read: ReadProduct,
  found: Candidates,
  inFile: Set<string>,
): StoredProduct | undefined {
  const [only, ...others] = ownersOf(read, found).filter((owner) => {
    const key = owner.row.sourceKey ?? '';
    return key.startsWith('shopify:') && !inFile.has(key) && isNamesake(read, owner);
  });
  return read.input.name && others.length === 0 ? only : undefined;
}

function matchOne(read: ReadProduct, found: Candidates, inFile: Set<string>): Matched {
  const { match, input } = read;
  const { sourceKey } = input;
  if (match.by === 'id') return { stored: found.byId.get(match.id), sourceKey };
  if (match.by === 'skus') return matchBySkus(read, match.hasId, found);
  const [keyed, atSlug] = [found.byKey.get(sourceKey), found.bySlug.get(match.handle)];
  if (match.isOwn) return { stored: atSlug ?? keyed, sourceKey };
  // A whole product does not take over a demo product, nor one that has another handle.
  const isOther = input.name && (atSlug?.row.demo || atSlug?.row.sourceKey?.startsWith('shopify:'));
  const stored = keyed ?? (isOther ? undefined : atSlug) ?? underOldHandle(read, found, inFile);
  return { stored, sourceKey };
}

/** Finds the stored product, if any, that each of these stands for. `inFile` has the whole file's keys. */
export async function matchProducts(
  tx: Db,
  batch: ReadProduct[],
  inFile: Set<string>,
): Promise<Matched[]> {
  const found = await loadCandidates(tx, batch);
  return batch.map((read) => {
    const matched = matchOne(read, found, inFile);
    return { ...matched, takesSku: !matched.stored && ownersOf(read, found).length > 0 };
  });
}
