import * as z from 'zod/mini';
import type { TagSettings } from './tags';

// Strict about hosts, since they are written into the Content-Security-Policy header.
const HOST = String.raw`[a-z][a-z\d-]*(\.[a-z\d-]+)*\.[a-z]{2,}`;
const ORIGIN = String.raw`https://(\*\.)?${HOST}`;

const emptyOr = (pattern: string, message: string): z.ZodMiniString<string> =>
  z
    .string()
    .check(z.trim(), z.maxLength(1000, message), z.regex(new RegExp(`^(${pattern})?$`), message));

function isUrl(text: string): boolean {
  try {
    return !!new URL(text);
  } catch {
    return false;
  }
}

const scriptUrl = emptyOr(
  String.raw`https://${HOST}/[!-~]*`,
  'Must be the https:// address of a script',
).check(z.refine((url) => !url || isUrl(url), 'Must be the https:// address of a script'));

const daysMessage = 'Must be a whole number of days from 1 to 365';

/** The settings that the catalogue's pages read. */
export const catalogSettings = {
  return_window_days: z.int(daysMessage).check(z.gte(1, daysMessage), z.lte(365, daysMessage)),
  tag_manager_id: emptyOr('GTM-[A-Z0-9]{4,12}', 'Must be a container id such as GTM-ABC1234'),
  ad_pixel_id: emptyOr(String.raw`\d{6,20}`, "Must be the digits of a Meta pixel's id"),
  affiliate_script_url: scriptUrl,
  email_identify_script_url: scriptUrl,
  tag_extra_origins: emptyOr(
    `${ORIGIN}( ${ORIGIN})*`,
    'Must be https:// origins with a space between them',
  ),
};

export const catalogSettingDefaults: TagSettings & { return_window_days: number } = {
  return_window_days: 14,
  tag_manager_id: '',
  ad_pixel_id: '',
  affiliate_script_url: '',
  email_identify_script_url: '',
  tag_extra_origins: '',
};
