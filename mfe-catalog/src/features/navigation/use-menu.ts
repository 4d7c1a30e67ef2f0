import { listCategories } from '@afiya/contracts/catalog/endpoints';
import { brandPath } from '@afiya/contracts/catalog/paths';
import { useHost, useSlice } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useEffect, useState } from 'react';
import { CAMPAIGNS } from '../../entities/campaign/campaigns';
import { menuSlice, toMenuItem, type MenuItem } from '../../entities/collection/menu-slice';
import type { MenuLink } from './main-links';

const MAX_CATEGORIES = 15;

const DISCOVER: MenuLink[] = [
  [t('New in'), '/shop?sort=newest'],
  [t('Singles Day'), '/shop/singles-day'],
  ...CAMPAIGNS.map(({ name, path }): MenuLink => [name, path]),
];

/** Starts with the categories that came with the page, which still serve if the rest cannot be had. */
export function useMenu(): { categories: MenuItem[]; brands: MenuLink[]; discover: MenuLink[] } {
  const { api } = useHost();
  const first = useSlice(menuSlice);
  const [categories, setCategories] = useState(first.categories);

  useEffect(() => {
    api.call(listCategories, { query: { limit: MAX_CATEGORIES } }).then(
      (answer) => setCategories(answer.categories.map(toMenuItem)),
      () => undefined,
    );
  }, [api]);

  return {
    categories,
    brands: first.brands.map(({ name, slug }) => [name, brandPath(slug)]),
    discover: DISCOVER,
  };
}
