import type {
  ManagedProduct,
  ManagedVariant,
  ProductEdit,
} from '@afiya/contracts/backoffice/products';
import { missing, readAmount, readCount } from '../../shared/forms/number-parsing';

export interface VariantDraft {
  /** Its id, or below 0 until it has one. */
  key: number;
  value: string;
  value_ar?: string;
  sku: string;
  barcode: string;
  shelf_price: string;
  reduced_price: string;
  stock: string;
  /** The stock that `stock` started from. */
  seen: number | null;
  buy_one_get_one: boolean;
  oversell: boolean;
}

export interface PictureDraft {
  url: string;
  alt: string;
  /** A variant's key. */
  of: number | null;
}

/** A product as it is being typed. */
export interface Draft extends Omit<ProductEdit, 'variants' | 'pictures'> {
  version: string;
  variants: VariantDraft[];
  pictures: PictureDraft[];
}

const stockText = (stock: number | null): string => `${stock ?? ''}`;
const isRecounted = ({ stock, seen }: VariantDraft): boolean => stock.trim() !== stockText(seen);

/** A further variant most often costs about what the last one does. */
export function newVariant(others: VariantDraft[]): VariantDraft {
  return {
    key: Math.min(0, ...others.map(({ key }) => key)) - 1,
    value: '',
    sku: '',
    barcode: '',
    shelf_price: others.at(-1)?.shelf_price ?? '',
    reduced_price: '',
    stock: '',
    seen: null,
    buy_one_get_one: false,
    oversell: false,
  };
}

function variantDraft({
  id,
  shelf_price,
  reduced_price,
  stock,
  barcode = '',
  ...rest
}: ManagedVariant): VariantDraft {
  return {
    ...rest,
    key: id,
    barcode,
    shelf_price: shelf_price.amount.toFixed(2),
    reduced_price: reduced_price?.amount.toFixed(2) ?? '',
    stock: stockText(stock),
    seen: stock,
  };
}

const BLANK: Draft = {
  version: '',
  name: '',
  status: 'live',
  brand: '',
  categories: [],
  tags: [],
  dietary: [],
  zero_rated: false,
  option_name: '',
  summary: '',
  description_html: '',
  ingredients: '',
  directions: '',
  warnings: '',
  variants: [newVariant([])],
  pictures: [],
};

export function draftOf(product: ManagedProduct | null): Draft {
  if (!product) return BLANK;
  const { id, slug, image_url, status, variants, pictures, ...texts } = product;
  return {
    ...texts,
    status: status === 'live' ? 'live' : 'draft',
    variants: variants.map(variantDraft),
    pictures: pictures.map(({ variant, ...rest }) => ({
      ...rest,
      of: variants[variant ?? -1]?.id ?? null,
    })),
  };
}

/** A stock that was not touched is not sent, so it cannot undo what has been sold meanwhile. */
export function editOf({ version, variants, pictures, ...texts }: Draft): ProductEdit {
  return {
    ...texts,
    variants: variants.map((variant, at) => {
      const { key, seen, stock, shelf_price, reduced_price, ...rest } = variant;
      return {
        ...rest,
        id: key > 0 ? key : undefined,
        shelf_price:
          readAmount(`variants.${at}.shelf_price`, shelf_price) ??
          missing(`variants.${at}.shelf_price`, 'Enter a price'),
        reduced_price: readAmount(`variants.${at}.reduced_price`, reduced_price),
        ...(isRecounted(variant) && {
          stock: readCount(`variants.${at}.stock`, stock),
          stock_was: seen,
        }),
      };
    }),
    pictures: pictures.map(({ of, ...rest }) => {
      const place = variants.findIndex(({ key }) => key === of);
      return { ...rest, variant: place < 0 ? null : place };
    }),
  };
}

/**
 * A three-way merge by field: this editor's value where it was changed, and otherwise the stored
 * one.
 */
function merge<Fields extends object>(base: Fields, mine: Fields, theirs: Fields): Fields {
  const changed = Object.entries(mine).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name as keyof Fields]),
  );
  return { ...theirs, ...Object.fromEntries(changed) };
}

/**
 * Reapplies this editor's changes to the product as a colleague, or a sale, has changed it since
 * `base`.
 */
export function rebase(base: Draft, mine: Draft, theirs: Draft): Draft {
  const find = ({ variants }: Draft, key: number) => variants.find((each) => each.key === key);
  const kept = mine.variants.flatMap((variant) => {
    const [before, now] = [find(base, variant.key), find(theirs, variant.key)];
    if (!before) return [variant];
    return now ? [merge(before, variant, now)] : [];
  });
  const added = theirs.variants.filter(({ key }) => !find(base, key));
  return { ...merge(base, mine, theirs), variants: [...kept, ...added] };
}

/** The draft with the ids that a save gave to the variants of `sent`. */
function withIds(draft: Draft, sent: Draft, saved: Draft): Draft {
  const ids = new Map(sent.variants.map(({ key }, at) => [key, saved.variants[at]?.key]));
  return {
    ...draft,
    variants: draft.variants.map((each) => ({ ...each, key: ids.get(each.key) ?? each.key })),
    pictures: draft.pictures.map((each) => ({
      ...each,
      of: each.of && (ids.get(each.of) ?? each.of),
    })),
  };
}

/**
 * Reapplies whatever was typed while `sent` was being saved to the product that the API returned.
 */
export function afterSave(sent: Draft, mine: Draft, saved: Draft): Draft {
  return rebase(withIds(sent, sent, saved), withIds(mine, sent, saved), saved);
}
