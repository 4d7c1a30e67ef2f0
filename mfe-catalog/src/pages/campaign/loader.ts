import { notFound, type LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { CAMPAIGNS, type Campaign } from '../../entities/campaign/campaigns';
import type { Card } from '../../entities/product/card-data';
import { fetchCards } from '../../entities/product/fetch-cards';
import { loadArticle } from '../../features/content/load-article';
import type { Article } from '../../features/content/parse-article';
import { describePage, type PageMeta } from '../../shared/page-meta/page-meta';

const PRODUCTS_SHOWN = 12;

interface CampaignData {
  meta: PageMeta;
  campaign: Campaign;
  article: Article;
  cards: Card[];
}

export async function loader(args: LoaderArgs): Promise<CampaignData> {
  const article = await loadArticle(args);
  const campaign = CAMPAIGNS.find(({ path }) => path === article.path);
  if (!campaign) throw notFound(t('Page not found: {path}', { path: article.path }));
  const cards = await fetchCards(args, { tag: campaign.tag, per_page: PRODUCTS_SHOWN });
  const meta = describePage(args.host, {
    title: campaign.name,
    description: article.lead,
    path: campaign.path,
    image: cards[0]?.image,
  });
  return { meta, campaign, article, cards };
}
