import { msg } from '@afiya/contracts/i18n/msg';

/** The specification's campaigns. Each shows the products with its tag. */
export const CAMPAIGNS = [
  {
    slug: 'seven-wellness',
    tag: 'seven-wellness',
    name: msg('Seven Wellness'),
    teaser: msg('Seven small habits, from sunrise to lights out.'),
    ground: 'earth',
    layout: 'timeline',
  },
  {
    slug: 'gray-wellness-club',
    tag: 'gray-wellness-club',
    name: msg('Gray Wellness Club'),
    teaser: msg('Simple routines for life after fifty.'),
    ground: 'slate',
    layout: 'panels',
  },
  {
    slug: 'longevity-supplements',
    tag: 'longevity',
    name: msg('Longevity Supplements'),
    teaser: msg('Well-studied ingredients, plainly labelled.'),
    ground: 'deep',
    layout: 'columns',
  },
];
