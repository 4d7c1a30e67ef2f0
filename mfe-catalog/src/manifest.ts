import { CAMPAIGN_SLUGS, POLICY_SLUGS } from '@afiya/contracts/catalog/page-paths';
import {
  cardPurchase,
  cardWishlist,
  homeSections,
  productBelow,
  productLending,
  productPurchase,
  productSoldOut,
  productSubscribe,
  productWishlist,
} from '@afiya/contracts/catalog/slots';
import type { Manifest, ManifestRoute } from '@afiya/contracts/releases/manifest';
import { headerNavigation, headerSearch, pageOverlay } from '@afiya/contracts/shell/slots';

const onCards = [cardPurchase, cardWishlist];
const onContent = [homeSections, ...onCards];
const onProduct = [
  productPurchase,
  productSubscribe,
  productLending,
  productSoldOut,
  productWishlist,
  productBelow,
  ...onCards,
];

function route(
  id: string,
  path: string,
  page: string,
  slots: ManifestRoute['slots'] = [],
): ManifestRoute {
  return { id, path, page: `./pages/${page}/page`, loader: `./pages/${page}/loader`, slots };
}

export const manifest: Manifest = {
  remote: 'catalog',
  routes: [
    route('home', '/', 'content', onContent),
    route('shop', '/shop', 'list', onCards),
    // Routes of their own, so that no other remote can be given these addresses.
    ...['sale', 'gifts', 'singles-day'].map((name) =>
      route(name, `/shop/${name}`, 'list', onCards),
    ),
    route('tag', '/shop/:tag', 'list', onCards),
    route('brands', '/shop/brand', 'brands'),
    route('brand', '/shop/brand/:brand', 'list', onCards),
    route('categories', '/shop/category', 'categories'),
    route('category', '/shop/category/:category', 'list', onCards),
    route('goal', '/shop/goal/:goal', 'list', onCards),
    route('search', '/search', 'list', onCards),
    // One route with or without the variant, so that choosing one keeps the page as it is.
    route('product', '/product/:product/*', 'product', onProduct),
    ...[...CAMPAIGN_SLUGS, 'about', ...POLICY_SLUGS].map((slug) =>
      route(slug, `/${slug}`, 'content', onContent),
    ),
    route('page', '/pages/:slug', 'content', onContent),
  ],
  fills: [
    { slot: headerNavigation, module: './fills/navigation' },
    { slot: headerSearch, module: './fills/search' },
    { slot: pageOverlay, module: './fills/analytics' },
  ],
  preload: './preload',
  personalStorage: ['afiya:viewed'],
  forwards: [
    { path: '/robots.txt', to: '/api/search-engines/robots' },
    { path: '/sitemap.xml', to: '/api/search-engines/sitemap' },
    { path: '/merchant-feed.xml', to: '/api/search-engines/merchant-feed' },
  ],
};
