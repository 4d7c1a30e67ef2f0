import type { DemoBrand, DemoProduct } from './demo-brand';
import type { PackDesign } from './packshots/design';
import { backView, contentsView, frontView, groupView } from './packshots/packshot';
import { FORMS, type Form } from './product-forms';

export interface Picture {
  svg: string;
  alt: string;
  /** Which of the product's variants it shows, if only one. */
  variant?: number;
}

export interface DemoItem {
  brand: DemoBrand;
  product: DemoProduct;
}

function designOf({ brand, product }: DemoItem, quantity = ''): PackDesign {
  const { accents } = brand;
  return {
    kind: product.pack ?? FORMS[product.form].pack,
    style: brand.style,
    accent: accents[brand.products.indexOf(product) % accents.length] ?? accents[0],
    brand: brand.name,
    title: product.name,
    subtitle: product.strapline,
    quantity: quantity.replace(' / ', ' · '),
  };
}

const firstSize = (item: DemoItem): PackDesign =>
  designOf(item, Object.keys(item.product.prices)[0]);

/** The front of each variant; then, for them all, the contents and the back. */
export function productPictures(item: DemoItem): Picture[] {
  const { brand, product } = item;
  const form: Form = FORMS[product.form];
  const name = `${brand.name} ${product.name}`;
  const sizes = Object.keys(product.prices);
  const shared = designOf(item, sizes.length === 1 ? sizes[0] : '');
  const inside = brand.products.filter(
    (other) => other !== product && product.summary.includes(other.name),
  );

  const pictures: Picture[] = sizes.map((size, variant) => ({
    svg: frontView(designOf(item, size)),
    alt: `${name}, ${size}`,
    variant,
  }));
  if (form.contents) {
    const svg = contentsView(shared, form.contents, product.colour ?? form.colour ?? shared.accent);
    pictures.push({ svg, alt: `${name} beside its contents` });
  } else if (inside.length > 1) {
    const svg = groupView(inside.map((each) => firstSize({ brand, product: each })));
    pictures.push({ svg, alt: `What is inside ${name}` });
  }
  const back = backView(shared, [
    ['Ingredients', product.ingredients],
    ['Directions', product.directions ?? form.directions.en],
  ]);
  return [...pictures, { svg: back, alt: `The back label of ${name}` }];
}

/** Three of the products, as unlike in pack and brand as they come. */
export function collectionPicture(items: DemoItem[]): string {
  const chosen: PackDesign[] = [];
  const left = items.filter(({ product }) => product.form !== 'set').map(firstSize);
  const likeness = (design: PackDesign): number =>
    chosen.filter(({ kind }) => kind === design.kind).length * 2 +
    chosen.filter(({ brand }) => brand === design.brand).length;
  while (chosen.length < 3 && left.length > 0) {
    chosen.push(...left.sort((a, b) => likeness(a) - likeness(b)).splice(0, 1));
  }
  return groupView(chosen);
}
