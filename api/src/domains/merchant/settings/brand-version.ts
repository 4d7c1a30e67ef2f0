import { sha256 } from '../../../core/secrets';

/** What a tab keeps from its first page. */
const KEYS = [
  'shop_name',
  'shop_name_ar',
  'theme_primary',
  'theme_accent',
  'theme_fonts',
  'logo_url',
  'favicon_url',
] as const;

export function brandVersion(settings: Record<(typeof KEYS)[number], string>): string {
  return sha256(JSON.stringify(KEYS.map((key) => settings[key]))).slice(0, 8);
}
