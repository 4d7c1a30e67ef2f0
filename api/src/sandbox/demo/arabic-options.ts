export const OPTION_NAMES = {
  Size: 'الحجم',
  Strength: 'التركيز',
  'Flavour and size': 'النكهة والحجم',
};

const PHRASES: Record<string, string> = {
  Berry: 'توت',
  Cacao: 'كاكاو',
  Chocolate: 'شوكولاتة',
  Citrus: 'حمضيات',
  Crunchy: 'مقرمشة',
  Karak: 'كرك',
  Lemon: 'ليمون',
  Smooth: 'ناعمة',
  Unflavoured: 'بدون نكهة',
  Vanilla: 'فانيلا',
  Watermelon: 'بطيخ',
  '1/2 kg': 'نصف كغ',
  '2 pieces': 'قطعتان',
  '5% serum': 'سيروم 5%',
  '10% serum': 'سيروم 10%',
};

const MEASURES: Record<string, string> = { g: 'غ', kg: 'كغ', ml: 'مل' };

/** A noun takes one form after 3 to 10, and another after the larger numbers here. */
const COUNTED: Record<string, [few: string, many: string]> = {
  capsules: ['كبسولات', 'كبسولة'],
  chews: ['قطع للمضغ', 'قطعة للمضغ'],
  gels: ['أكياس جل', 'كيس جل'],
  gummies: ['قطع حلوى', 'قطعة حلوى'],
  pieces: ['قطع', 'قطعة'],
  sachets: ['أكياس', 'كيسًا'],
  softgels: ['كبسولات هلامية', 'كبسولة هلامية'],
  tablets: ['أقراص', 'قرصًا'],
};

function arabicPart(part: string): string {
  const [, amount = '', unit = ''] = /^(.+) (\w+)$/.exec(part) ?? [];
  const noun = MEASURES[unit] ?? COUNTED[unit]?.[Number(amount) <= 10 ? 0 : 1];
  const arabic = PHRASES[part] ?? (noun && `${amount.replace('x', '×')} ${noun}`);
  if (!arabic) throw new Error(`The demo has no Arabic for "${part}"`);
  return arabic;
}

/** Of a value such as "Chocolate / 900 g". */
export const arabicValue = (value: string): string =>
  value.split(' / ').map(arabicPart).join(' / ');
