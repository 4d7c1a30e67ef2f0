import { t } from '@afiya/shared-ui';

export interface Campaign {
  path: string;
  name: string;
  teaser: string;
  /** Its products are those with this tag. */
  tag: string;
  /** The dark colour behind its heading. */
  ground: string;
  layout: 'timeline' | 'panels' | 'columns';
}

export const CAMPAIGNS: Campaign[] = [
  {
    path: '/seven-wellness',
    name: t('Seven Wellness'),
    teaser: t('Seven small habits, from sunrise to lights out.'),
    tag: 'seven-wellness',
    ground: '#6b3a22',
    layout: 'timeline',
  },
  {
    path: '/gray-wellness-club',
    name: t('Gray Wellness Club'),
    teaser: t('Simple routines for life after fifty.'),
    tag: 'gray-wellness-club',
    ground: '#35434b',
    layout: 'panels',
  },
  {
    path: '/longevity-supplements',
    name: t('Longevity Supplements'),
    teaser: t('Well-studied ingredients, plainly labelled.'),
    tag: 'longevity',
    ground: '#0e2c24',
    layout: 'columns',
  },
];
