import { toFils } from '@afiya/contracts/common/amounts';
import { sha256 } from '../../core/secrets';
import { slugify, type ProductInput, type VariantInput } from '../../domains/catalog';
import { arabicValue, OPTION_NAMES } from './arabic-options';
import type { DemoBrand, DemoProduct } from './demo-brand';
import { CATEGORIES } from './demo-categories';
import { FORMS } from './product-forms';

const DAY = 86_400_000;

/** A number below `limit` that looks arbitrary but is the same in every shop. */
const pick = (seed: string, limit: number): number =>
  parseInt(sha256(seed).slice(0, 8), 16) % limit;

const paragraph = (text: string): string => `<p>${text.replaceAll('&', '&amp;')}</p>`;

function variantsOf(brand: DemoBrand, product: DemoProduct): VariantInput[] {
  const number = String(brand.products.indexOf(product) + 101);
  return Object.entries(product.prices).map(([value, dirhams], at) => ({
    value,
    valueAr: arabicValue(value),
    sku: `${slugify(brand.name).slice(0, 3).toUpperCase()}-${number}-${at + 1}`,
    price: toFils(Math.round(dirhams * (1 - (product.percentOff ?? 0) / 100))),
    formerPrice: toFils(dirhams),
    stock: product.soldOut?.includes(value) ? 0 : 40 + pick(product.name + value, 160),
    buyOneGetOne: product.buyOneGetOne,
  }));
}

function optionNameOf({ prices, form }: DemoProduct): keyof typeof OPTION_NAMES {
  if (!Object.keys(prices).some((value) => value.includes(' / '))) return 'Size';
  return form === 'serum' ? 'Strength' : 'Flavour and size';
}

export function productInput(brand: DemoBrand, product: DemoProduct, now: Date): ProductInput {
  const form = FORMS[product.form];
  const { arabic } = product;
  const daysOld = pick(product.name, 20) + (product.tags?.includes('New') ? 0 : 30);
  return {
    sourceKey: `demo:${slugify(`${brand.name} ${product.name}`)}`,
    demo: true,
    createdAt: new Date(now.getTime() - daysOld * DAY),
    name: product.name,
    brand: brand.name,
    categories: [CATEGORIES[product.category ?? brand.category].name],
    optionName: optionNameOf(product),
    summary: product.summary,
    descriptionHtml:
      paragraph(product.about) + paragraph(`From ${brand.name}. ${brand.description}`),
    ingredients: product.ingredients,
    directions: product.directions ?? form.directions.en,
    warnings: [product.warning, form.warnings.en].filter(Boolean).join(' '),
    nameAr: arabic.name,
    optionNameAr: OPTION_NAMES[optionNameOf(product)],
    summaryAr: arabic.summary,
    descriptionHtmlAr:
      paragraph(arabic.about) + paragraph(`من ${brand.arabic.name}. ${brand.arabic.description}`),
    ingredientsAr: arabic.ingredients,
    directionsAr: arabic.directions ?? form.directions.ar,
    warningsAr: [arabic.warning, form.warnings.ar].filter(Boolean).join(' '),
    tags: product.tags,
    dietary: product.diet,
    variants: variantsOf(brand, product),
  };
}
