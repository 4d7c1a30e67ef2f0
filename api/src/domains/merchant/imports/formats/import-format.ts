import type { ImportKind } from '@afiya/contracts/backoffice/import-kinds';
import type {
  ProductInput,
  ProductNames,
  RedirectInput,
  SharedText,
  VariantInput,
} from '../../../catalog';
import type { Scratch } from '../files/temporary-files';
import type { Findings } from '../reading/findings';
import type { Sheet } from '../reading/sheet';
import type { RateClaim } from './rate-claims';

/** Shopify's own limits. */
export const MAX_VARIANTS = 2048;
export const MAX_PICTURES = 250;
export const MAX_SUMMARY_LENGTH = 500;

export interface RemotePicture {
  url: string;
  alt: string;
  /** Its place among the product's variants, if it shows only one. */
  variant?: number;
}

/** How the stored product is found, besides by its source key. */
export type Match =
  /** `isOwn`: the file is this kind of shop's export, so its handles are slugs. */
  | { by: 'handle'; handle: string; isOwn: boolean }
  | { by: 'skus'; hasId: boolean }
  | { by: 'id'; id: number };

/** The Arabic of something other than a product. A collection of Shopify's may be any kind of label. */
export interface SharedInput {
  record: number;
  kind: SharedText['kind'] | 'collection' | 'shop';
  /** It is found by the first of these, or else by the second, which is its English. */
  slug?: string;
  name: string;
  nameAr?: string;
  descriptionAr?: string;
  /** It stands in a product's record, so the same import may be adding it. */
  mayBeNew?: boolean;
}

export interface ReadProduct {
  /** Its first record. */
  record: number;
  /** What messages call it. */
  label: string;
  /** With prices as the file gives them. */
  input: ProductInput;
  match: Match;
  pictures: RemotePicture[];
  /** One for each variant. `withRate` settles them. */
  rates?: RateClaim[];
  /** The file has fewer option columns than a stored product may have options. */
  mayLackOptions?: boolean;
  /** Its quantities are somebody's count, as "I counted" is in the back office. */
  isCount?: boolean;
  /** What names each variant that the file has switched off. */
  switchedOff?: VariantInput[];
  /** Why it cannot be a new product, if it can only change a stored one. */
  unlessStored?: string;
  shared?: SharedInput[];
}

export interface KnownVariant {
  id: number;
  productId: number;
  sku: string;
  value: string;
  /** These two are its product's. */
  slug: string;
  sourceKey: string | null;
}

export interface ReadContext {
  findings: Findings;
  scratch: Scratch;
  now: Date;
  /** The stored variants with one of these SKUs, in any letter case, or of a product with one of these handles. */
  findVariants(by: { skus: string[]; handles: string[] }): Promise<KnownVariant[]>;
  productNames(): Promise<ProductNames[]>;
}

/** One customer, order, code or review of a file. */
export interface HistoryEntry<Value = unknown> {
  record: number;
  /** Tells it from the others of its kind. */
  key: string;
  value: Value;
}

export interface GatheredHistory {
  count: number;
  /** `undefined` stands for one that was skipped. */
  entries: Iterable<HistoryEntry | undefined>;
}

/** A file's records, sorted into products and waiting on disk. */
export interface Gathered {
  count: number;
  /** `undefined` stands for one that was skipped. */
  products: Iterable<ReadProduct | undefined>;
  shared?: SharedInput[];
  redirects?: RedirectInput[];
  history?: GatheredHistory;
}

export interface Format {
  kind: ImportKind;
  name: string;
  /** `has` says whether the header has any of these columns. */
  matches(has: (...keys: string[]) => boolean): boolean;
  gather(sheet: Sheet, context: ReadContext): Promise<Gathered>;
}

export function addTo<Key>(groups: Map<Key, number[]>, key: Key, place: number): void {
  if (!groups.get(key)?.push(place)) groups.set(key, [place]);
}
