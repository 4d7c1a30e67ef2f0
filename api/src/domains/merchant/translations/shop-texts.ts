import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { SharedText } from '../../catalog';

/** The settings that shoppers read in their own language, by their handle in the sheet. */
export const SHOP_TEXTS = {
  name: { english: 'shop_name', arabic: 'shop_name_ar', most: 80 },
  address: { english: 'store_address', arabic: 'store_address_ar', most: 300 },
} as const;

export interface TextOfShop extends Omit<SharedText, 'kind' | 'slug'> {
  kind: 'shop';
  slug: keyof typeof SHOP_TEXTS;
}

export function shopTexts(settings: EditableSettings): TextOfShop[] {
  return (['name', 'address'] as const).map((slug) => ({
    kind: 'shop',
    slug,
    name: settings[SHOP_TEXTS[slug].english],
    nameAr: settings[SHOP_TEXTS[slug].arabic],
    description: '',
    descriptionAr: '',
  }));
}
