import { t } from '@afiya/shared-ui';

/**
 * The Gulf countries first, then the home countries of most residents. Any other code is typed with
 * its +.
 */
export const COUNTRY_CODES = {
  '+971': t('UAE'),
  '+966': t('Saudi Arabia'),
  '+968': t('Oman'),
  '+974': t('Qatar'),
  '+973': t('Bahrain'),
  '+965': t('Kuwait'),
  '+61': t('Australia'),
  '+880': t('Bangladesh'),
  '+86': t('China'),
  '+20': t('Egypt'),
  '+33': t('France'),
  '+49': t('Germany'),
  '+91': t('India'),
  '+98': t('Iran'),
  '+964': t('Iraq'),
  '+353': t('Ireland'),
  '+39': t('Italy'),
  '+962': t('Jordan'),
  '+254': t('Kenya'),
  '+961': t('Lebanon'),
  '+212': t('Morocco'),
  '+977': t('Nepal'),
  '+234': t('Nigeria'),
  '+92': t('Pakistan'),
  '+970': t('Palestine'),
  '+63': t('Philippines'),
  '+7': t('Russia'),
  '+27': t('South Africa'),
  '+94': t('Sri Lanka'),
  '+249': t('Sudan'),
  '+963': t('Syria'),
  '+90': t('Türkiye'),
  '+44': t('UK'),
  '+1': t('USA, Canada'),
  '+967': t('Yemen'),
};

/** Splits a stored phone number into the values of the two fields. */
export function splitPhone(e164: string): { code: string; rest: string } {
  const code = Object.keys(COUNTRY_CODES).find((each) => e164.startsWith(each));
  return code ? { code, rest: e164.slice(code.length) } : { code: '+971', rest: e164 };
}
