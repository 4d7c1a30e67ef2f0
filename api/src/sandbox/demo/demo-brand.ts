import type { CategoryKey } from './demo-categories';
import type { Diet, Tag } from './demo-labels';
import type { HouseStyle, PackKind } from './packshots/design';
import type { FormName } from './product-forms';

export interface DemoProduct {
  name: string;
  /** The line under the name on the label. */
  strapline: string;
  form: FormName;
  /** Where the form's usual pack does not suit. */
  pack?: PackKind;
  /** The colour of the contents, where the form's usual one does not suit. */
  colour?: string;
  /** Where the brand's usual category does not suit. */
  category?: CategoryKey;
  /** Shelf prices in dirhams, by size, or by "flavour / size". */
  prices: Record<string, number>;
  percentOff?: number;
  buyOneGetOne?: true;
  soldOut?: string[];
  summary: string;
  about: string;
  ingredients: string;
  directions?: string;
  /** Shown before the form's usual warnings. */
  warning?: string;
  diet?: Diet[];
  tags?: Tag[];
  arabic: Pick<
    DemoProduct,
    'name' | 'summary' | 'about' | 'ingredients' | 'directions' | 'warning'
  >;
}

export interface DemoBrand {
  name: string;
  description: string;
  arabic: { name: string; description: string };
  category: CategoryKey;
  style: HouseStyle;
  /** Products take these in turn. White print must be legible on each. */
  accents: [string, ...string[]];
  products: DemoProduct[];
}
