import {
  missing,
  readAmount,
  readCount,
  readPercent,
  fieldError,
} from '../../shared/forms/number-parsing';
import type { Setting } from './setting-groups';

/** Every control's text by its name: a setting's key, or the `choiceName` of a threshold. */
export type Texts = Record<string, string>;

export const FREE_CHOICES = { never: 'Never', from: 'From an amount', always: 'Always' };

export const choiceName = (key: string): string => `${key}_choice`;

/** How the stored settings show in the form. */
export function textsOf(settings: Setting[], stored: Texts): Texts {
  const texts = { ...stored };
  for (const { key, neverKey } of settings) {
    if (!neverKey) continue;
    const hasAmount = Number(stored[key]) > 0;
    texts[choiceName(key)] = stored[neverKey] === 'true' ? 'never' : hasAmount ? 'from' : 'always';
    if (!hasAmount) texts[key] = '';
  }
  return texts;
}

export function isChanged({ key, neverKey }: Setting, texts: Texts, before: Texts): boolean {
  const choice = texts[choiceName(key)];
  if (neverKey && choice !== before[choiceName(key)]) return true;
  return (!neverKey || choice === 'from') && texts[key] !== before[key];
}

function freeDelivery(key: string, neverKey: string, texts: Texts): object {
  const choice = texts[choiceName(key)];
  if (choice === 'never') return { [neverKey]: true };
  if (choice === 'always') return { [key]: 0, [neverKey]: false };
  const amount = readAmount(key, texts[key]);
  if (!amount) throw fieldError(key, 'Enter an amount above 0, or choose Never or Always');
  return { [key]: amount, [neverKey]: false };
}

const READERS = { amount: readAmount, percent: readPercent, count: readCount };

/** The values to send for one setting. A blank number field is refused, and not read as 0. */
export function valuesOf({ key, kind, neverKey, whenBlank }: Setting, texts: Texts): object {
  if (neverKey) return freeDelivery(key, neverKey, texts);
  const text = texts[key] ?? '';
  if (kind === 'amount' || kind === 'percent' || kind === 'count')
    return { [key]: READERS[kind](key, text) ?? missing(key, whenBlank ?? 'Enter a number') };
  // These two are copied from documents, where they are printed in groups.
  const isDigits = key === 'tax_registration_number' || key === 'whatsapp_number';
  const value = isDigits ? text.replace(/(\d)[\s-]+/g, '$1') : text;
  return { [key]: value.trim() };
}
