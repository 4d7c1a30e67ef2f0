import { listBrands, listCategories } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { CAMPAIGNS } from '../../entities/campaign/campaigns';
import {
  deliveryPromises,
  type ShopPromise,
} from '../../entities/checkout-terms/delivery-promises';
import { fetchTerms } from '../../entities/checkout-terms/fetch-terms';
import { paymentPromise } from '../../entities/checkout-terms/payment-promise';
import { FIRST_COLLECTIONS } from '../../entities/collection/menu-slice';
import type { Card } from '../../entities/product/card-data';
import { fetchCards } from '../../entities/product/fetch-cards';
import { fetchHighlights, type Highlights } from '../../entities/product/fetch-highlights';
import type { CampaignTile } from '../../features/home/campaign-tiles';
import { organization } from '../../shared/page-meta/organization';
import { describePage, type PageMeta } from '../../shared/page-meta/page-meta';

interface HomeData {
  meta: PageMeta;
  heroPictures: (string | null)[];
  promises: ShopPromise[];
  categories: Collection[];
  brands: Collection[];
  highlights: Highlights;
  offers: Card[];
  campaigns: CampaignTile[];
}

async function campaignTiles(args: LoaderArgs): Promise<CampaignTile[]> {
  const tiles = CAMPAIGNS.map(async (campaign, place) => {
    const cards = await fetchCards(args, { tag: campaign.tag, per_page: CAMPAIGNS.length });
    // Campaigns share products, so each shows a different one of its first few.
    return cards.length > 0
      ? [{ ...campaign, image: cards[place % cards.length]?.image ?? null }]
      : [];
  });
  return (await Promise.all(tiles)).flat();
}

export async function loader(args: LoaderArgs): Promise<HomeData> {
  const { host, signal } = args;
  const query = { limit: FIRST_COLLECTIONS };
  const [{ categories }, { brands }, featured, highlights, offers, campaigns, terms] =
    await Promise.all([
      host.api.call(listCategories, { query }, { signal }),
      host.api.call(listBrands, { query }, { signal }),
      fetchCards(args, { per_page: 3 }),
      fetchHighlights(args, 8),
      fetchCards(args, { discounted: true, in_stock: true, per_page: 4 }),
      campaignTiles(args),
      fetchTerms(args),
    ]);
  const heroPictures = featured.map(({ image }) => image);

  return {
    meta: describePage(host, {
      title: t('Vitamins, supplements and natural beauty in the UAE'),
      description: t(
        'Shop vitamins, supplements, beauty and organic products, delivered within 4 hours in Dubai and in 1 to 2 days across the UAE.',
      ),
      path: '/',
      image: heroPictures[0],
      structured: [organization(host)],
    }),
    heroPictures,
    promises: [...deliveryPromises(host.store.read(settingsSlice)), paymentPromise(terms)],
    categories,
    brands,
    highlights,
    offers,
    campaigns,
  };
}
