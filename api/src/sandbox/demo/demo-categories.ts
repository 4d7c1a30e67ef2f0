/** In the order of the shop's menus. */
export const CATEGORIES = {
  vitamins: {
    name: 'Vitamins',
    description: 'Single vitamins and complete daily formulas, with every dose on the label.',
    arabic: {
      name: 'الفيتامينات',
      description: 'فيتامينات منفردة وتركيبات يومية متكاملة، وكل جرعة مذكورة على الملصق.',
    },
  },
  skin: {
    name: 'Skin Care',
    description: 'Serums, creams and sun care made for heat outside and air conditioning inside.',
    arabic: {
      name: 'العناية بالبشرة',
      description: 'سيرومات وكريمات وواقيات شمس صُنعت لحرّ الخارج وتكييف الداخل.',
    },
  },
  sports: {
    name: 'Sports Nutrition',
    description: 'Protein, creatine and electrolytes for early runs and late sessions.',
    arabic: {
      name: 'التغذية الرياضية',
      description: 'بروتين وكرياتين وإلكتروليتات لجري الصباح وتمارين المساء.',
    },
  },
  herbal: {
    name: 'Herbal Supplements',
    description: 'Roots, seeds and leaves, as standardised extracts and cold-pressed oils.',
    arabic: {
      name: 'المكمّلات العشبية',
      description: 'جذور وبذور وأوراق، في مستخلصات معايرة وزيوت معصورة على البارد.',
    },
  },
  pantry: {
    name: 'Organic Pantry',
    description: 'Raw honey, dates, seeds and superfood powders for the everyday kitchen.',
    arabic: {
      name: 'المؤونة العضوية',
      description: 'عسل خام وتمور وبذور ومساحيق غنية لمطبخ كل يوم.',
    },
  },
  collagen: {
    name: 'Collagen & Beauty',
    description: 'Marine collagen, biotin and hyaluronic acid, to stir in or swallow.',
    arabic: {
      name: 'الكولاجين والجمال',
      description: 'كولاجين بحري وبيوتين وحمض الهيالورونيك، مساحيقَ وكبسولات.',
    },
  },
  minerals: {
    name: 'Minerals',
    description: 'Magnesium, zinc, iron and more, in gentle chelated forms.',
    arabic: {
      name: 'المعادن',
      description: 'مغنيسيوم وزنك وحديد وغيرها، بصيغ مخلّبة لطيفة.',
    },
  },
  omega: {
    name: 'Omega Oils',
    description: 'Fish, krill and algae oils, with their EPA and DHA stated per serving.',
    arabic: {
      name: 'زيوت أوميغا',
      description: 'زيوت السمك والكريل والطحالب، مع مقدار EPA وDHA في كل حصة.',
    },
  },
  ageing: {
    name: 'Healthy Ageing',
    description: 'Single, well-characterised ingredients for people who plan for the long run.',
    arabic: {
      name: 'العافية مع العمر',
      description: 'مكوّنات منفردة معروفة الخصائص لمن يخططون للمدى الطويل.',
    },
  },
  gut: {
    name: 'Probiotics & Fibre',
    description: 'Live cultures and plant fibres that fit into a daily routine.',
    arabic: {
      name: 'البروبيوتيك والألياف',
      description: 'بكتيريا حية وألياف نباتية تناسب روتينك اليومي.',
    },
  },
  body: {
    name: 'Hair & Body',
    description: 'Oils, balms and washes scented with neroli, frankincense and oud.',
    arabic: {
      name: 'الشعر والجسم',
      description: 'زيوت وبلاسم وغسولات معطّرة بالنيرولي واللبان والعود.',
    },
  },
  tea: {
    name: 'Teas & Infusions',
    description: 'Whole-leaf teas and caffeine-free blends for the pot or the flask.',
    arabic: {
      name: 'الشاي والمنقوعات',
      description: 'شاي من أوراق كاملة وخلطات خالية من الكافيين، للإبريق أو الدلّة.',
    },
  },
  family: {
    name: 'Mother & Child',
    description: 'Drops, gummies and gentle care for small people and their parents.',
    arabic: {
      name: 'الأم والطفل',
      description: 'قطرات وحلوى وعناية لطيفة للصغار وأهلهم.',
    },
  },
};

export type CategoryKey = keyof typeof CATEGORIES;
