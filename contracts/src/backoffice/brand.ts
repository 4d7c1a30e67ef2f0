import * as z from 'zod/mini';
import { textField } from '../common/fields';

const colourMessage = 'Must be a colour such as #174236';
const colour = z
  .string(colourMessage)
  .check(z.trim(), z.toLowerCase(), z.regex(/^#[\da-f]{6}$/, colourMessage));

const pictureMessage = "Must be one of the shop's own pictures, under /media/. Upload it first";
const picture = z
  .string(pictureMessage)
  .check(
    z.trim(),
    z.maxLength(200, pictureMessage),
    z.regex(/^(\/media(\/[\w-]+)+\.[a-z]+)?$/, pictureMessage),
  );

export const BRAND_PICTURES = ['logo_url', 'favicon_url', 'share_image_url'] as const;

/** The settings that give the shop its look. */
export const brandSettings = {
  theme_primary: colour,
  theme_accent: colour,
  theme_fonts: z.enum(
    ['classic', 'modern', 'editorial', 'rounded'],
    'Must be classic, modern, editorial or rounded',
  ),
  logo_url: picture,
  favicon_url: picture,
  share_image_url: picture,
  /** A sentence for the footer. */
  shop_tagline: textField(200),
  shop_tagline_ar: textField(200),
};

export const brandDefaults: z.output<z.ZodMiniObject<typeof brandSettings>> = {
  theme_primary: '#174236',
  theme_accent: '#e9b04b',
  theme_fonts: 'classic',
  logo_url: '',
  favicon_url: '',
  share_image_url: '',
  shop_tagline: '',
  shop_tagline_ar: '',
};
