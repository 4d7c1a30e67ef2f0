import { listCategories } from '@afiya/contracts/catalog/endpoints';
import { listGoals } from '@afiya/contracts/catalog/goals';
import { brandPath, goalPath } from '@afiya/contracts/catalog/paths';
import { navigationSlice, type NavigationLink } from '@afiya/contracts/shell/navigation';
import { useHost, useSlice } from '@afiya/platform';
import { useEffect, useState } from 'react';
import { menuSlice, toMenuItem, type MenuItem } from '../../entities/collection/menu-slice';

const MAX_CATEGORIES = 15;
const MAX_GOALS = 8;

interface Menu {
  categories: MenuItem[];
  brands: NavigationLink[];
  goals: NavigationLink[];
  discover: NavigationLink[];
}

/** Starts with the categories that came with the page, which still serve if the rest cannot be had. */
export function useMenu(): Menu {
  const { api } = useHost();
  const first = useSlice(menuSlice);
  const { discover } = useSlice(navigationSlice);
  const [categories, setCategories] = useState(first.categories);
  const [goals, setGoals] = useState<NavigationLink[]>([]);

  useEffect(() => {
    api.call(listCategories, { query: { limit: MAX_CATEGORIES } }).then(
      (answer) => setCategories(answer.categories.map(toMenuItem)),
      () => undefined,
    );
    api.call(listGoals).then(
      ({ data }) =>
        setGoals(
          data.slice(0, MAX_GOALS).map(({ name, slug }) => ({ label: name, to: goalPath(slug) })),
        ),
      () => undefined,
    );
  }, [api]);

  return {
    categories,
    brands: first.brands.map(({ name, slug }) => ({ label: name, to: brandPath(slug) })),
    goals,
    discover,
  };
}
