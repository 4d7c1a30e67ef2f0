import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Contents, PackKind } from './packshots/design';

type Wording = Record<Locale, string>;

/** What products of one form have in common, unless a product says otherwise. */
export interface Form {
  pack: PackKind;
  /** What the second picture shows beside the pack. A set has no such picture. */
  contents?: Contents;
  /** Without one, the contents take the pack's accent. */
  colour?: string;
  directions: Wording;
  warnings: Wording;
}

const keptCool = (en: string, ar: string): Wording => ({
  en: `${en} Store below 25 °C, away from sunlight.`,
  ar: `${ar} يُحفظ في حرارة أقل من 25 درجة مئوية، بعيدًا عن أشعة الشمس.`,
});

const SUPPLEMENT = keptCool(
  'A food supplement does not replace a varied diet. Do not exceed the stated dose. Ask your doctor first if you are pregnant, breastfeeding or taking medicine. Keep out of reach of children.',
  'المكمّل الغذائي لا يغني عن نظام غذائي متنوع. لا تتجاوز الجرعة المذكورة. يُرجى استشارة الطبيب أولًا في حالات الحمل أو الرضاعة أو تناول الأدوية. يُحفظ بعيدًا عن متناول الأطفال.',
);
const COSMETIC = keptCool(
  'For external use only. Avoid the eyes. Try on a small patch first, and stop if irritation occurs.',
  'للاستخدام الخارجي فقط. تجنّب ملامسة العينين. جرّبه أولًا على مساحة صغيرة، وتوقف عن استخدامه إذا حدث تهيّج.',
);
const FOOD = keptCool(
  'Packed where nuts and sesame are handled.',
  'عُبّئ في منشأة تتعامل مع المكسرات والسمسم.',
);

export const FORMS = {
  capsules: {
    pack: 'bottle',
    contents: 'capsules',
    directions: {
      en: 'Take one capsule a day with food and water.',
      ar: 'تناول كبسولة واحدة يوميًا مع الطعام والماء.',
    },
    warnings: SUPPLEMENT,
  },
  softgels: {
    pack: 'bottle',
    contents: 'softgels',
    colour: '#e5a52a',
    directions: {
      en: 'Take one softgel a day with a main meal.',
      ar: 'تناول كبسولة هلامية واحدة يوميًا مع وجبة رئيسية.',
    },
    warnings: SUPPLEMENT,
  },
  tablets: {
    pack: 'bottle',
    contents: 'tablets',
    colour: '#e6d9bf',
    directions: {
      en: 'Take one tablet a day with food and water.',
      ar: 'تناول قرصًا واحدًا يوميًا مع الطعام والماء.',
    },
    warnings: SUPPLEMENT,
  },
  gummies: {
    pack: 'jar',
    contents: 'gummies',
    colour: '#d9573b',
    directions: { en: 'Chew two gummies a day.', ar: 'امضغ قطعتين يوميًا.' },
    warnings: SUPPLEMENT,
  },
  drops: {
    pack: 'dropper',
    contents: 'drops',
    colour: '#e0a63a',
    directions: {
      en: 'Shake, then take 1 ml a day in a little water.',
      ar: 'رجّ العبوة، ثم تناول 1 مل يوميًا في قليل من الماء.',
    },
    warnings: SUPPLEMENT,
  },
  powder: {
    pack: 'tub',
    contents: 'powder',
    colour: '#efe4cd',
    directions: {
      en: 'Stir one scoop into 250 ml of cold water, once a day.',
      ar: 'امزج مكيالًا واحدًا في 250 مل من الماء البارد، مرة يوميًا.',
    },
    warnings: SUPPLEMENT,
  },
  sachets: {
    pack: 'box',
    contents: 'powder',
    colour: '#f0d9a8',
    directions: {
      en: 'Stir one sachet into 300 ml of cold water, once a day.',
      ar: 'امزج كيسًا واحدًا في 300 مل من الماء البارد، مرة يوميًا.',
    },
    warnings: SUPPLEMENT,
  },
  serum: {
    pack: 'dropper',
    contents: 'drops',
    colour: '#ecd2a8',
    directions: {
      en: 'Press three or four drops into clean skin, before cream.',
      ar: 'ربّت ثلاث أو أربع قطرات على بشرة نظيفة، قبل الكريم.',
    },
    warnings: COSMETIC,
  },
  cream: {
    pack: 'jar',
    contents: 'cream',
    colour: '#f8efe2',
    directions: {
      en: 'Smooth over clean skin, morning and evening.',
      ar: 'وزّعه على بشرة نظيفة صباحًا ومساءً.',
    },
    warnings: COSMETIC,
  },
  wash: {
    pack: 'tube',
    contents: 'cream',
    colour: '#f4f1e8',
    directions: {
      en: 'Massage in with a little water, then rinse well.',
      ar: 'دلّك به مع قليل من الماء، ثم اشطفه جيدًا.',
    },
    warnings: COSMETIC,
  },
  superfood: {
    pack: 'pouch',
    contents: 'powder',
    directions: {
      en: 'Blend a teaspoon into a smoothie, yoghurt or oats.',
      ar: 'اخلط ملعقة صغيرة مع السموذي أو الزبادي أو الشوفان.',
    },
    warnings: FOOD,
  },
  seeds: {
    pack: 'pouch',
    contents: 'seeds',
    colour: '#6b5b4a',
    directions: {
      en: 'Scatter over salads, yoghurt or oats. Reseal after opening.',
      ar: 'انثرها على السلطة أو الزبادي أو الشوفان. أحكم إغلاق الكيس بعد فتحه.',
    },
    warnings: FOOD,
  },
  spread: {
    pack: 'jar',
    contents: 'drops',
    colour: '#c9801f',
    directions: {
      en: 'Enjoy from the spoon, on toast or over yoghurt.',
      ar: 'يُؤكل بالملعقة أو على الخبز المحمّص أو مع الزبادي.',
    },
    warnings: FOOD,
  },
  tea: {
    pack: 'box',
    contents: 'leaves',
    colour: '#6d7a3c',
    directions: {
      en: 'Steep a teaspoon in 250 ml of hot water for four minutes.',
      ar: 'انقع ملعقة صغيرة في 250 مل من الماء الساخن أربع دقائق.',
    },
    warnings: FOOD,
  },
  set: {
    pack: 'box',
    directions: {
      en: 'Follow the directions on each pack inside.',
      ar: 'اتبع الإرشادات المذكورة على كل عبوة في الداخل.',
    },
    warnings: keptCool(
      'Read the warnings on each pack inside.',
      'اقرأ التحذيرات المذكورة على كل عبوة في الداخل.',
    ),
  },
} satisfies Record<string, Form>;

export type FormName = keyof typeof FORMS;
