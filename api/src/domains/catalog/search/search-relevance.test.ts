import { createSearchIndex } from './search-index';

/** Each product is a name, or a name with its description and its labels. */
function shopOf(...products: (string | string[])[]) {
  const index = createSearchIndex();
  const rows = products.map((each) => [each].flat());
  rows.forEach(([name, blurb = '', ...labels], id) => {
    const product = { id, name, brand: { name: 'Nakhla' }, categories: [], variants: [] };
    const tags = new Map(labels.map((label) => [label, label]));
    index.put({ product, tags, blurb, ingredients: '' } as any);
  });
  return { ...index, find: (text) => index.search(text, () => true).map((id) => rows[id]?.[0]) };
}

describe('what is attached to an Arabic word', () => {
  const NAMES = [
    'شامبو للأطفال',
    'كريم بالصبار',
    'صابون بزيت الغار',
    'عسل وليمون',
    'شوفان بالألياف',
    'بروتين',
    'غسول للفم',
    'ورد والبابونج',
    'أقراص الكالسيوم',
  ];
  const { find, correct } = shopOf(...NAMES);

  test.each([
    ['اطفال', 0],
    ['الأطفال', 0],
    ['لأطفال', 0],
    ['kids', 0],
    ['صبار', 1],
    ['كريم مع الصبار', 1],
    ['والصبار', 1],
    ['زيت', 2],
    ['بالزيت', 2],
    ['الليمون', 3],
    ['ألياف', 4],
    ['بالبروتين', 5],
    ['فم', 6],
    ['بابونج', 7],
    ['ورد', 7],
    ['كالسيوم', 8],
    ['كالس', 8],
  ])('is ignored in %s', (text, at) => {
    expect([find(text), correct(text)]).toEqual([[NAMES[at]], undefined]);
  });

  test('is not looked for in a known word', () => expect(find('روتين')).toEqual([]));
});

describe('an absence', () => {
  const { find, shorten, correct } = shopOf(
    ['Pre-Workout', 'High in caffeine. Not suitable for vegans.', 'Sugar free'],
    ['Rooibos Tea', '', 'Caffeine free', 'Vegan'],
    ['Karak Tea', 'Try our caffeine-free rooibos too. Not nut free.'],
    'Gluten & Dairy Free Oats',
    ['Almond Butter', '', 'No added sugar', 'Palm oil free'],
    'Free Range Egg Powder',
    'شامبو خالي من السلفات',
    ['Nutmeg', '', 'Not gluten free'],
  );

  test.each([
    ['caffeine free', ['Rooibos Tea']],
    ['Caffeine-free tea', ['Rooibos Tea']],
    ['caffeinefree', ['Rooibos Tea']],
    ['no caffeine', ['Rooibos Tea']],
    ['tea without caffeine', ['Rooibos Tea']],
    ['tea free from caffeine', ['Rooibos Tea']],
    ['شاي بدون كافيين', ['Rooibos Tea']],
    ['zero sugar', ['Pre-Workout']],
    ['no sugar or caffeine', []],
    ['no added sugar', ['Almond Butter']],
    ['no palm oil', ['Almond Butter']],
    ['oil free', []],
    ['nut free', []],
    ['gluten free', ['Gluten & Dairy Free Oats']],
    ['non dairy oats', ['Gluten & Dairy Free Oats']],
    ['powder free range', ['Free Range Egg Powder']],
    ['sulfate free shampoo', ['شامبو خالي من السلفات']],
    ['vegan', ['Rooibos Tea']],
    ['caffeine', ['Pre-Workout', 'Rooibos Tea', 'Karak Tea']],
  ])('%s finds %j', (text, names) => expect(find(text)).toEqual(names));

  test('outlasts a correction and a shortening', () => {
    expect(correct('cafeine free')).toBe('caffeine free');
    expect(shorten('caffeine free pre-workout')).toBe('caffeine free');
    expect(shorten('nut free tea')).toBeUndefined();
  });
});

describe('a correction', () => {
  const { correct } = shopOf(
    ['Mint Tea', 'Steep for five minutes in a porcelain pot.'],
    ...['Kelp', 'Hemp Oil', 'Plain Whey', 'Heat Balm', 'Pink Clay', 'Zinc', 'Prebiotic Fibre'],
    ...['Live Cultures', 'Hibiscus Honey', 'Vitamin D3', 'Sea Salt', 'Gold Serum'],
  );

  test.each([
    ['zink', 'zinc'],
    ['Best ZINK 50mg', 'Best zinc 50mg'],
    ['probiotc', 'probiotic'],
    ['hybiscus hony', 'hibiscus honey'],
    ['serun', 'serum'],
    ['vitamind', 'vitamin d'],
    ['seasalt', 'sea salt'],
  ])('makes %s %s', (text, right) => expect(correct(text)).toBe(right));

  test.each(['sleep', 'help', 'pain', 'heart', 'cold', 'mind', 'sweep', 'porcelan', 'zin'])(
    'leaves %s alone',
    (text) => expect(correct(text)).toBeUndefined(),
  );
});
