/** In the order of the shop's menus. */
export const CATEGORIES = {
  vitamins: {
    name: 'Vitamins',
    description: 'Single vitamins and complete daily formulas, with every dose on the label.',
  },
  skin: {
    name: 'Skin Care',
    description: 'Serums, creams and sun care made for heat outside and air conditioning inside.',
  },
  sports: {
    name: 'Sports Nutrition',
    description: 'Protein, creatine and electrolytes for early runs and late sessions.',
  },
  herbal: {
    name: 'Herbal Supplements',
    description: 'Roots, seeds and leaves, as standardised extracts and cold-pressed oils.',
  },
  pantry: {
    name: 'Organic Pantry',
    description: 'Raw honey, dates, seeds and superfood powders for the everyday kitchen.',
  },
  collagen: {
    name: 'Collagen & Beauty',
    description: 'Marine collagen, biotin and hyaluronic acid, to stir in or swallow.',
  },
  minerals: {
    name: 'Minerals',
    description: 'Magnesium, zinc, iron and more, in gentle chelated forms.',
  },
  omega: {
    name: 'Omega Oils',
    description: 'Fish, krill and algae oils, with their EPA and DHA stated per serving.',
  },
  ageing: {
    name: 'Healthy Ageing',
    description: 'Single, well-characterised ingredients for people who plan for the long run.',
  },
  gut: {
    name: 'Probiotics & Fibre',
    description: 'Live cultures and plant fibres that fit into a daily routine.',
  },
  body: {
    name: 'Hair & Body',
    description: 'Oils, balms and washes scented with neroli, frankincense and oud.',
  },
  tea: {
    name: 'Teas & Infusions',
    description: 'Whole-leaf teas and caffeine-free blends for the pot or the flask.',
  },
  family: {
    name: 'Mother & Child',
    description: 'Drops, gummies and gentle care for small people and their parents.',
  },
};

export type CategoryKey = keyof typeof CATEGORIES;
