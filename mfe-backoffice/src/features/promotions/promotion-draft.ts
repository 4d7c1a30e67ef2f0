import type { PromotionDetail, PromotionTerms } from '@afiya/contracts/backoffice/promotions';
import type { ChosenProduct } from '@afiya/contracts/backoffice/taxonomy';
import { missing, readAmount, readPercent } from '../../shared/forms/number-parsing';
import { asInstant, asTyped } from './dubai-calendar';

export const TIME_FIELD = {
  type: 'datetime-local',
  min: '2000-01-01T00:00',
  max: '2999-12-31T23:59',
};

export interface PriceDraft {
  variantId: number;
  name: string;
  regular: number;
  typed: string;
}

/** As the form holds it. Its times are Dubai's. */
export interface PromotionDraft {
  name: string;
  kind: 'percent' | 'free unit' | 'prices';
  percent_off: string;
  isWholeShop: boolean;
  brands: string[];
  categories: string[];
  tags: string[];
  products: ChosenProduct[];
  prices: PriceDraft[];
  starts_at: string;
  ends_at: string;
}

export const BLANK_DRAFT: PromotionDraft = {
  name: '',
  kind: 'percent',
  percent_off: '',
  isWholeShop: false,
  brands: [],
  categories: [],
  tags: [],
  products: [],
  prices: [],
  starts_at: '',
  ends_at: '',
};

export function draftOf(saved: PromotionDetail): PromotionDraft {
  const { name, percent_off, brands, categories, tags, products } = saved;
  return {
    name,
    kind: percent_off ? 'percent' : saved.buy_one_get_one ? 'free unit' : 'prices',
    percent_off: `${percent_off ?? ''}`,
    isWholeShop: saved.whole_shop,
    brands,
    categories,
    tags,
    products,
    prices: saved.prices.map((each) => ({
      variantId: each.variant_id,
      name: each.name,
      regular: each.regular_price.amount,
      typed: each.price.amount.toFixed(2),
    })),
    starts_at: asTyped(saved.starts_at),
    ends_at: saved.ends_at ? asTyped(saved.ends_at) : '',
  };
}

/** An import can fix more prices than a form holds. They then stay as they are. */
export const hasUnlistedPrices = (saved: PromotionDetail | null): boolean =>
  saved !== null && saved.price_count > saved.prices.length;

function rewardOf(draft: PromotionDraft, saved: PromotionDetail | null): Partial<PromotionTerms> {
  const { kind, brands, categories, tags, products } = draft;
  if (kind === 'prices') {
    if (hasUnlistedPrices(saved)) return {};
    if (draft.prices.length === 0) missing('prices', 'Choose a product, and give it a price');
    return {
      prices: draft.prices.map(({ variantId, name, typed }, at) => ({
        variant_id: variantId,
        price:
          readAmount(`prices.${at}.price`, typed) ??
          missing(`prices.${at}.price`, `Give ${name} a price, or remove it`),
      })),
    };
  }
  const reward =
    kind === 'percent'
      ? {
          percent_off:
            readPercent('percent_off', draft.percent_off) ??
            missing('percent_off', 'Say how much it takes off'),
        }
      : { buy_one_get_one: true };
  if (draft.isWholeShop) return reward;
  if ([brands, categories, tags, products].every(({ length }) => length === 0))
    missing('scope', 'Choose at least one brand, category, tag or product');
  return { ...reward, brands, categories, tags, product_ids: products.map(({ id }) => id) };
}

/** A stored time can have seconds, which its field does not show. */
const instantOf = (typed: string, stored?: string | null): string =>
  stored && asTyped(stored) === typed ? stored : asInstant(typed);

/** Throws an error at the first field that is missing or cannot be read. */
export function termsOf(draft: PromotionDraft, saved: PromotionDetail | null): PromotionTerms {
  const reward = rewardOf(draft, saved);
  if (!draft.starts_at) missing('starts_at', 'Say when it starts');
  if (!draft.ends_at && saved?.ends_at !== null) missing('ends_at', 'Say when it ends');
  return {
    ...reward,
    starts_at: instantOf(draft.starts_at, saved?.starts_at),
    ends_at: draft.ends_at ? instantOf(draft.ends_at, saved?.ends_at) : null,
  };
}
