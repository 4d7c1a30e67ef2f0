import { categoryPath, productPath } from '@afiya/contracts/catalog/paths';
import type { Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { describePage, SHOP_CRUMB, type PageMeta } from '../../shared/page-meta/page-meta';
import type { ProductView } from './load-product';
import { productJsonLd } from './product-json-ld';
import type { Choice } from './variant-choice';

/** Worked out in the page, since picking a variant changes the address and runs no loader. */
export function productMeta(
  host: Host,
  view: ProductView,
  choice: Choice,
  isNamed: boolean,
): PageMeta {
  const { name, slug, brand_name } = view.offer.product;
  const { category, summary } = view;
  return describePage(host, {
    title: isNamed ? choice.title : name,
    description:
      summary || t('Buy {name} by {brand} online in the UAE.', { name, brand: brand_name }),
    path: isNamed ? choice.path : productPath(slug),
    parents: [
      SHOP_CRUMB,
      ...(category ? [{ name: category.name, path: categoryPath(category.slug) }] : []),
    ],
    crumb: name,
    image: choice.media[0]?.url,
    type: 'product',
    structured: [productJsonLd(host, view, choice)],
  });
}
