import { settingsSlice } from '@afiya/contracts/shell/settings';
import { notFound, type LoaderArgs } from '@afiya/platform';
import { locale, t } from '@afiya/shared-ui';
import { deliveryCost } from '../../entities/checkout-terms/delivery-promises';
import type { Article } from './parse-article';

export async function loadArticle({ host, url }: LoaderArgs): Promise<Article & { path: string }> {
  // All loaders travel together, and only these few need the texts and their parser.
  const { MARKDOWN_BY_PATH, parseArticle } = await (locale === 'ar'
    ? import('./articles-ar')
    : import('./articles'));
  const path = decodeURI(url.pathname).toLowerCase().replace(/\/$/, '');
  const markdown = MARKDOWN_BY_PATH[path];
  if (!markdown) throw notFound(t('Page not found: {path}', { path: url.pathname }));

  const settings = host.store.read(settingsSlice);

  const values = {
    ...settings,
    standard_terms: deliveryCost(settings, 'standard'),
    express_terms: deliveryCost(settings, 'express'),
  };
  return { path, ...parseArticle(markdown, values) };
}
