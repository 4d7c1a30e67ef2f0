/**
 * The Gulf countries first, then the home countries of most residents. Any other code is typed with
 * its +.
 */
export const COUNTRY_CODES = {
  '+971': 'UAE',
  '+966': 'Saudi Arabia',
  '+968': 'Oman',
  '+974': 'Qatar',
  '+973': 'Bahrain',
  '+965': 'Kuwait',
  '+61': 'Australia',
  '+880': 'Bangladesh',
  '+86': 'China',
  '+20': 'Egypt',
  '+33': 'France',
  '+49': 'Germany',
  '+91': 'India',
  '+98': 'Iran',
  '+964': 'Iraq',
  '+353': 'Ireland',
  '+39': 'Italy',
  '+962': 'Jordan',
  '+254': 'Kenya',
  '+961': 'Lebanon',
  '+212': 'Morocco',
  '+977': 'Nepal',
  '+234': 'Nigeria',
  '+92': 'Pakistan',
  '+970': 'Palestine',
  '+63': 'Philippines',
  '+7': 'Russia',
  '+27': 'South Africa',
  '+94': 'Sri Lanka',
  '+249': 'Sudan',
  '+963': 'Syria',
  '+90': 'Türkiye',
  '+44': 'UK',
  '+1': 'USA, Canada',
  '+967': 'Yemen',
};

/** Splits a stored phone number into the values of the two fields. */
export function splitPhone(e164: string): { code: string; rest: string } {
  const code = Object.keys(COUNTRY_CODES).find((each) => e164.startsWith(each));
  return code ? { code, rest: e164.slice(code.length) } : { code: '+971', rest: e164 };
}
