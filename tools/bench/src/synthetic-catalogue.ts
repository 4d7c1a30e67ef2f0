import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

const list = (words: string): string[] => words.split(', ');

const INGREDIENTS = list(
  'Vitamin C, Vitamin D3, Vitamin B12, Magnesium, Zinc, Iron, Omega-3, Collagen, Biotin, Turmeric, Ashwagandha, Probiotic, Creatine, Whey Protein, Melatonin, Spirulina, Black Seed, Sidr Honey, Green Tea, Ginger, Moringa, Aloe Vera, Argan, Rosehip, Niacinamide, Retinol, Hyaluronic Acid, Shea, Chamomile, Saffron, Electrolyte, Calcium, Folate, Elderberry, Ginseng, Lavender, Tea Tree, Coconut, Almond, Matcha',
);
const QUALITIES = list(
  'Daily, Pure, Advanced, Gentle, Organic, Active, Essential, Intense, Calming, Complete, Rapid, Balanced, Night, Morning, Junior, Prenatal, Sport, Ultra, Natural, Concentrated',
);
const FORMS = [
  ...list('Capsules, Tablets, Gummies, Softgels').map((name) => [name, '60 count', '120 count']),
  ...list('Powder, Blend, Tea').map((name) => [name, '250 g', '500 g']),
  ...list('Serum, Oil, Cream, Drops, Spray').map((name) => [name, '30 ml', '100 ml']),
];
const BRAND_STARTS = list(
  'Amber, Dune, Cedar, Coral, Falcon, Harbour, Juniper, Lotus, Meadow, Oasis, Palm, Quartz, Reef, Summit, Terra, Vale, Willow, Zenith, Mirage, Nomad',
);
const BRAND_ENDS = list(
  'Labs, Naturals, Botanics, Nutrition, Wellness, Organics, Health, Remedies, Apothecary, Science',
);
const CATEGORIES = list(
  'Vitamins, Minerals, Sports Nutrition, Skin Care, Hair Care, Sleep, Digestion, Immunity, Joints, Heart Health, Mother and Baby, Herbal Teas, Superfoods, Weight Management, Energy, Body Care, Oral Care, Eye Health, Pantry, Aromatherapy',
);
const TAGS = list(
  'gifts, bestseller, new, travel size, family, women, men, kids, seniors, ramadan, summer, fitness, beauty, focus, recovery, hydration',
);
const DIETS = list('vegan, halal, gluten-free, sugar-free, dairy-free, organic');
const SENTENCES = [
  'Made in small batches and tested by an independent laboratory.',
  'Fits easily into a morning or an evening routine.',
  'Free from artificial colours, flavours and preservatives.',
  'Packed to stay fresh through a Gulf summer.',
  'Each batch can be traced to the farm that grew it.',
  'Mild enough to use every day, all year round.',
  'The pack is recyclable, and the seal shows any tampering.',
  'A favourite with runners, swimmers and busy parents.',
  'Store in a cool, dry place away from direct sunlight.',
  'Ask your doctor first if you are pregnant or take medicine.',
];

const HEADER =
  'Handle,Title,Body (HTML),Vendor,Type,Tags,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Variant Compare At Price,Dietary preferences (product.metafields.shopify.dietary-preferences),Status\n';

/** A linear congruential generator: whole numbers below a bound, the same for the same seed. */
function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/**
 * Shopify's classic CSV of invented products with two variants each, a product at a time. A
 * smaller catalogue is the start of a larger one with the same seed.
 */
export function* syntheticCatalogue(count: number, seed = 1): Generator<string> {
  const random = seeded(seed);
  const pick = <Item>(items: Item[]): Item => items[random(items.length)] as Item;
  const some = (items: string[], most: number): string[] => [
    ...new Set(Array.from({ length: 1 + random(most) }, () => pick(items))),
  ];

  yield HEADER;
  for (let number = 1; number <= count; number++) {
    const [form, ...sizes] = pick(FORMS);
    const [main, second] = [pick(INGREDIENTS), pick(INGREDIENTS)];
    const blend = second !== main && random(2) === 0 ? ` with ${second}` : '';
    const title = `${pick(QUALITIES)} ${main} ${form}${blend}`;
    const handle = `${title.toLowerCase().replace(/\W+/g, '-')}-${number}`;
    const points = some(SENTENCES, 3).map((sentence) => `<li>${sentence}</li>`);
    const body = `<p>${title}, for every day. ${some(SENTENCES, 5).join(' ')}</p><ul>${points.join('')}</ul>`;
    const brand = `${pick(BRAND_STARTS)} ${pick(BRAND_ENDS)}`;
    const product = `${title},"${body}",${brand},${pick(CATEGORIES)},"${some(TAGS, 3).join(', ')}",true,Size`;
    const dirhams = 15 + random(300);
    const isOnSale = random(6) === 0;
    const [small, large] = sizes.map((size, at) => {
      const price = Math.round(dirhams * (1 + at * 0.8));
      const stock = random(12) === 0 ? 0 : 1 + random(400);
      const former = isOnSale ? `${Math.round(price * 1.25)}.00` : '';
      return `${size},SYN-${number}-${at + 1},shopify,${stock},deny,${price}.${pick(['00', '50', '95'])},${former}`;
    });
    yield `${handle},${product},${small},${some(DIETS, 2).join('; ')},active\n${handle},,,,,,,,${large},,\n`;
  }
}

export function writeSyntheticCatalogue(file: string, count: number, seed = 1): Promise<void> {
  return pipeline(syntheticCatalogue(count, seed), createWriteStream(file));
}
