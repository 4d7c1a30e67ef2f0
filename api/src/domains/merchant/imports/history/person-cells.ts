import type { Address } from '@afiya/contracts/cart-checkout/address';
import { emailField } from '@afiya/contracts/account/fields';
import { NO_BUILDING } from '@afiya/contracts/cart-checkout/building';
import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { EMIRATES, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { truncate } from '../reading/cells';
import type { Findings, Remark } from '../reading/findings';
import { BadRecord } from '../reading/problems';
import { columnKey } from '../reading/sheet';

// A message about these cells never quotes them, since reports are shown, kept and logged.

const UNREAD_PHONE: Remark = [
  'Records whose phone number is not a UAE one, or could not be read',
  'They come in without it. If a spreadsheet has rounded it, like 9.71E+11, export again',
];

const IN_THE_UAE = [
  '',
  'ae',
  'are',
  'uae',
  'unitedarabemirates',
  'الإمارات',
  'الامارات',
  'الإماراتالعربيةالمتحدة',
];

/** Shopify's province codes, and the spellings that people use. */
const EMIRATE_NAMES: Record<Emirate, string[]> = {
  Dubai: ['du', 'dubai', 'dxb', 'دبي'],
  'Al Ain': ['alain', 'العين'],
  'Abu Dhabi': ['az', 'abudhabi', 'auh', 'أبوظبي', 'ابوظبي'],
  Sharjah: ['sh', 'sharjah', 'الشارقة'],
  Ajman: ['aj', 'ajman', 'عجمان'],
  Fujairah: ['fu', 'fujairah', 'الفجيرة'],
  'Ras Al Khaimah': ['rk', 'rak', 'rasalkhaimah', 'رأسالخيمة', 'راسالخيمة'],
  'Umm Al Quwain': ['uq', 'uaq', 'ummalquwain', 'أمالقيوين', 'امالقيوين'],
};

const emirateIn = (cell = ''): Emirate | undefined =>
  EMIRATES.find((emirate) => EMIRATE_NAMES[emirate].includes(columnKey(cell.replace(/^AE-/i, ''))));

export const oneLine = (cell = '', most: number): string =>
  truncate(
    cell
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .normalize('NFC')
      .trim(),
    most,
  );

/** Keeps its line breaks. */
export const paragraphs = (cell = '', most: number): string =>
  truncate(
    cell
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n]/gu, ' ')
      .trim(),
    most,
  );

/** Empty for an empty cell. */
export function readEmail(cell = ''): string {
  const parsed = emailField.safeParse(cell);
  if (cell && !parsed.success) throw new BadRecord('Its e-mail address is not a valid one');
  return parsed.data ?? '';
}

/** The first that can be read. A spreadsheet takes the + off a number, and its 0. */
export function readPhoneOf(
  cells: (string | undefined)[],
  record: number,
  findings: Findings,
): string {
  const given = cells.flatMap((cell) => cell?.replace(/^['=]+|\.0+$/g, '') || []);
  const phone = given.flatMap((cell) =>
    /e\+/i.test(cell) ? [] : (normalisePhone(cell) ?? normalisePhone(`+${cell}`) ?? []),
  )[0];
  if (given.length > 0 && !phone) findings.remark(UNREAD_PHONE, record);
  return phone ?? '';
}

export type PlaceCells = Partial<
  Record<'address1' | 'address2' | 'city' | 'province' | 'country', string>
>;

/** An address that the shop can deliver to, or else the cells as text. */
export function readPlace({ address1, address2, city, province, country = '' }: PlaceCells): {
  address: Address | null;
  text: string;
} {
  const ofCity = emirateIn(city);
  const emirate = ofCity === 'Al Ain' ? ofCity : (emirateIn(province) ?? ofCity);
  const street = oneLine(address1, 200);
  if (!emirate || !street || !IN_THE_UAE.includes(columnKey(country)))
    return {
      address: null,
      text:
        address1 || city
          ? oneLine([address2, address1, city, province, country].filter(Boolean).join(', '), 500)
          : '',
    };
  return {
    address: {
      emirate,
      street,
      area: oneLine(city, 100) || emirate,
      building: oneLine(address2, 120) || NO_BUILDING,
    },
    text: '',
  };
}
