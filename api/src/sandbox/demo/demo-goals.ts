import { slugify, type addGoals } from '../../domains/catalog';

interface DemoGoal {
  name: string;
  nameAr: string;
  description: string;
  descriptionAr: string;
  /** With commas between them, as are the products' names. */
  words: string;
  products: string;
}

/** They name a time of day or a routine, and never an illness or an effect. */
const GOALS: DemoGoal[] = [
  {
    name: 'Sleep',
    nameAr: 'النوم',
    description: 'Caffeine-free teas, magnesium and bath flakes for the last hour of the day.',
    descriptionAr: 'شاي خالٍ من الكافيين ومغنيسيوم ورقائق استحمام للساعة الأخيرة من يومك.',
    words: 'bedtime, wind down, relax, calm, استرخاء, هدوء',
    products:
      'Magnesium Glycinate, Chamomile & Lavender, Valerian & Lemon Balm, Magnesium Bath Flakes, Ashwagandha, Glycine, Triple Magnesium, Saffron Extract',
  },
  {
    name: 'Energy',
    nameAr: 'الطاقة',
    description: 'B vitamins, matcha and dates for early starts and long afternoons.',
    descriptionAr: 'فيتامينات ب وماتشا وتمور للصباح الباكر والأيام الطويلة.',
    words: 'vitality, stamina, focus, نشاط, حيوية, تركيز',
    products:
      'Vitamin B Complex, Ceremonial Matcha, Korean Ginseng, Date Energy Gels, Vitamin B12, Gentle Iron, Maca Powder, Rhodiola Rosea, CoQ10 Ubiquinol',
  },
  {
    name: 'Immunity',
    nameAr: 'المناعة',
    description:
      'Vitamins C and D, zinc, honey and black seed: the shelf for the change of season.',
    descriptionAr: 'فيتامين سي وفيتامين د وزنك وعسل وحبة البركة: رفّ تبدّل الفصول.',
    words: 'immune, immune system, winter, شتاء',
    products:
      'Vitamin C 1000, Zinc Picolinate, Raw Sidr Honey, Black Seed Oil, Vitamin D3, Elderberry Drops, Vitamin C Fizz, Selenium',
  },
  {
    name: 'Skin',
    nameAr: 'البشرة',
    description: 'Serums, sun care and collagen for a morning and an evening routine.',
    descriptionAr: 'سيرومات وواقيات شمس وكولاجين لروتين الصباح والمساء.',
    words: 'glow, complexion, radiance, نضارة, إشراق',
    products:
      'Hyaluronic Serum, Marine Collagen, Daily Sun Fluid, Vitamin C Serum, Damask Rose Face Oil, Ceramide Cream, Niacinamide Serum, Hyaluronic Acid',
  },
  {
    name: 'Fitness',
    nameAr: 'اللياقة',
    description: 'Protein, creatine and electrolytes for before, during and after training.',
    descriptionAr: 'بروتين وكرياتين وإلكتروليتات لما قبل التمرين وأثناءه وبعده.',
    words: 'gym, exercise, training, running, تمرين, رياضة',
    products:
      'Whey Isolate, Creatine Monohydrate, Electrolyte Mix, Plant Protein, Pre-Workout, Essential Aminos, Protein Oats, Cooling Muscle Gel',
  },
  {
    name: 'Digestion',
    nameAr: 'الهضم',
    description: 'Live cultures, fibres and after-dinner herbs for every day.',
    descriptionAr: 'بكتيريا حية وألياف وأعشاب لما بعد الطعام، لكل يوم.',
    words: 'gut, digestive, tummy, أمعاء',
    products:
      'Daily Probiotic, Psyllium Husk, Ginger & Fennel, Prebiotic Fibre, Chia Seeds, Moroccan Mint, Golden Flaxseed, Travel Probiotic',
  },
];

export function demoGoals(idOf: (product: string) => number): Parameters<typeof addGoals>[2] {
  return GOALS.map(({ words, products, ...texts }, position) => ({
    ...texts,
    position,
    slug: slugify(texts.name),
    demo: true,
    searchWords: words.split(', '),
    productIds: products.split(', ').map(idOf),
  }));
}
