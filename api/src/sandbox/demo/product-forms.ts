import type { Contents, PackKind } from './packshots/design';

/** What products of one form have in common, unless a product says otherwise. */
export interface Form {
  pack: PackKind;
  /** What the second picture shows beside the pack. A set has no such picture. */
  contents?: Contents;
  /** Without one, the contents take the pack's accent. */
  colour?: string;
  directions: string;
  warnings: string;
}

const COOL = 'Store below 25 °C, away from sunlight.';
const SUPPLEMENT = `A food supplement does not replace a varied diet. Do not exceed the stated dose. Ask your doctor first if you are pregnant, breastfeeding or taking medicine. Keep out of reach of children. ${COOL}`;
const COSMETIC = `For external use only. Avoid the eyes. Try on a small patch first, and stop if irritation occurs. ${COOL}`;
const FOOD = `Packed where nuts and sesame are handled. ${COOL}`;

export const FORMS = {
  capsules: {
    pack: 'bottle',
    contents: 'capsules',
    directions: 'Take one capsule a day with food and water.',
    warnings: SUPPLEMENT,
  },
  softgels: {
    pack: 'bottle',
    contents: 'softgels',
    colour: '#e5a52a',
    directions: 'Take one softgel a day with a main meal.',
    warnings: SUPPLEMENT,
  },
  tablets: {
    pack: 'bottle',
    contents: 'tablets',
    colour: '#e6d9bf',
    directions: 'Take one tablet a day with food and water.',
    warnings: SUPPLEMENT,
  },
  gummies: {
    pack: 'jar',
    contents: 'gummies',
    colour: '#d9573b',
    directions: 'Chew two gummies a day.',
    warnings: SUPPLEMENT,
  },
  drops: {
    pack: 'dropper',
    contents: 'drops',
    colour: '#e0a63a',
    directions: 'Shake, then take 1 ml a day in a little water.',
    warnings: SUPPLEMENT,
  },
  powder: {
    pack: 'tub',
    contents: 'powder',
    colour: '#efe4cd',
    directions: 'Stir one scoop into 250 ml of cold water, once a day.',
    warnings: SUPPLEMENT,
  },
  sachets: {
    pack: 'box',
    contents: 'powder',
    colour: '#f0d9a8',
    directions: 'Stir one sachet into 300 ml of cold water, once a day.',
    warnings: SUPPLEMENT,
  },
  serum: {
    pack: 'dropper',
    contents: 'drops',
    colour: '#ecd2a8',
    directions: 'Press three or four drops into clean skin, before cream.',
    warnings: COSMETIC,
  },
  cream: {
    pack: 'jar',
    contents: 'cream',
    colour: '#f8efe2',
    directions: 'Smooth over clean skin, morning and evening.',
    warnings: COSMETIC,
  },
  wash: {
    pack: 'tube',
    contents: 'cream',
    colour: '#f4f1e8',
    directions: 'Massage in with a little water, then rinse well.',
    warnings: COSMETIC,
  },
  superfood: {
    pack: 'pouch',
    contents: 'powder',
    directions: 'Blend a teaspoon into a smoothie, yoghurt or oats.',
    warnings: FOOD,
  },
  seeds: {
    pack: 'pouch',
    contents: 'seeds',
    colour: '#6b5b4a',
    directions: 'Scatter over salads, yoghurt or oats. Reseal after opening.',
    warnings: FOOD,
  },
  spread: {
    pack: 'jar',
    contents: 'drops',
    colour: '#c9801f',
    directions: 'Enjoy from the spoon, on toast or over yoghurt.',
    warnings: FOOD,
  },
  tea: {
    pack: 'box',
    contents: 'leaves',
    colour: '#6d7a3c',
    directions: 'Steep a teaspoon in 250 ml of hot water for four minutes.',
    warnings: FOOD,
  },
  set: {
    pack: 'box',
    directions: 'Follow the directions on each pack inside.',
    warnings: `Read the warnings on each pack inside. ${COOL}`,
  },
} satisfies Record<string, Form>;

export type FormName = keyof typeof FORMS;
