// Each with its Arabic.
export const DIETS = {
  Vegan: 'نباتي صرف',
  Vegetarian: 'نباتي',
  Halal: 'حلال',
  'Gluten free': 'خالٍ من الغلوتين',
  Organic: 'عضوي',
  'Sugar free': 'خالٍ من السكر',
  'Caffeine free': 'خالٍ من الكافيين',
};

export const TAGS = {
  'Alcohol free': 'خالٍ من الكحول',
  Evening: 'للمساء',
  Gifts: 'هدايا',
  'Gray Wellness Club': 'نادي العمر الذهبي',
  Longevity: 'مكملات للمدى البعيد',
  New: 'جديد',
  'Our picks': 'اختياراتنا',
  'Seven Wellness': 'سبع عادات للعافية',
  'Singles Day': 'يوم العزّاب',
  'Soap free': 'خالٍ من الصابون',
  'Sulphate free': 'خالٍ من السلفات',
  Travel: 'للسفر',
};

export type Diet = keyof typeof DIETS;
export type Tag = keyof typeof TAGS;
