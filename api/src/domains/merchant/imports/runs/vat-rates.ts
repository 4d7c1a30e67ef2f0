import type { ProductInput, StoredProduct, VariantInput } from '../../../catalog';
import type { ReadProduct } from '../formats/import-format';
import type { Findings, Remark } from '../reading/findings';

const UNTAXED: Remark = [
  'Variants marked as not taxable',
  "The shop charges 5% VAT on them, unless you choose to follow the file's tax columns",
];
const DISAGREE: Remark = [
  'Products whose variants disagree about VAT',
  'A product has one rate, so each stays at 5%, or at 0% if it is zero-rated already',
];
const TO_ZERO: Remark = ['Products that become zero-rated', 'The shop charges no VAT on them'];
const TO_STANDARD: Remark = [
  'Products that stop being zero-rated',
  'The shop charges 5% VAT on them',
];
const WHOLE_PRODUCT: Remark = [
  'Products whose VAT changes, with variants that the file does not name',
  'A product has one rate, so those change too',
];
const VAT_TWICE: Remark = [
  "Products of the shop's own export, whose prices had VAT already",
  'A further 5% is added, as you asked',
];

export interface VatChoices {
  /** The file's prices leave out VAT. */
  addsVat?: boolean;
  followsTaxColumns?: boolean;
}

export interface RatedInput {
  input: ProductInput;
  /** Following the tax columns gives it another rate than ignoring them does. */
  dependsOnChoice: boolean;
  /** Call it once the product is known to go in. */
  remark(findings: Findings): void;
}

const PRICES = ['price', 'formerPrice', 'regularPrice', 'salePrice'] as const;

function withVatAdded(variant: VariantInput): VariantInput {
  const gross = { ...variant };
  for (const key of PRICES) {
    const net = variant[key];
    if (net) gross[key] = Math.floor((net * 105 + 50) / 100);
  }
  return gross;
}

function agreed(claims: boolean[]): boolean | 'mixed' | undefined {
  return new Set(claims).size > 1 ? 'mixed' : claims[0];
}

/** Settles a product's rate, and then its prices, which depend on it and so on what is stored. */
export function withRate(
  { record, match, rates = [] }: ReadProduct,
  input: ProductInput,
  stored: StoredProduct | undefined,
  { addsVat, followsTaxColumns }: VatChoices,
): RatedInput {
  const was = stored?.row.zeroRated ?? false;
  const own = agreed(rates.flatMap(({ zeroRated }) => zeroRated ?? []));
  // Beside other rows' values, a blank is taxable, as it is in the shop that the file came from.
  const theirs = rates.some(({ untaxed }) => untaxed !== undefined)
    ? agreed(rates.map(({ untaxed = false }) => untaxed))
    : undefined;
  const said = own ?? (followsTaxColumns ? theirs : undefined);
  const zeroRated = typeof said === 'boolean' ? said : was;
  const isRaised = addsVat && !zeroRated;

  return {
    input: {
      ...input,
      // Left unstated, it cannot undo a change made in the form while the import runs.
      zeroRated: zeroRated === was ? undefined : zeroRated,
      variants: isRaised ? input.variants.map(withVatAdded) : input.variants,
    },
    dependsOnChoice: own === undefined && theirs === !was,
    remark({ remark }) {
      if (said === 'mixed') remark(DISAGREE, record);
      if (said === undefined && !was)
        for (const claim of rates) if (claim.untaxed) remark(UNTAXED, claim.record);
      if (zeroRated !== was) {
        remark(zeroRated ? TO_ZERO : TO_STANDARD, record);
        const named = input.variants.length;
        if (named > 0 && named < (stored?.variants.length ?? 0)) remark(WHOLE_PRODUCT, record);
      }
      if (isRaised && match.by === 'handle' && match.isOwn) remark(VAT_TWICE, record);
    },
  };
}
