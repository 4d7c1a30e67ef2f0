import type { PromotionDetail } from '@afiya/contracts/backoffice/promotions';
import { color, fontSize, formatAed } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { Fragment, type ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { Panel, WIDE } from '../../shared/layout/panel';
import { periodOf } from './promotion-labels';
import type { ScopeOptions } from './scope-panel';

const Facts = styled.dl({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  columnGap: 24,
  fontSize: fontSize.sm,
  '& dt': { color: color.muted },
  '& dd': { margin: '0 0 10px', overflowWrap: 'anywhere' },
  [WIDE]: { gridTemplateColumns: '120px minmax(0,1fr)' },
});

export function EndedPromotion({
  promotion,
  options,
}: {
  promotion: PromotionDetail;
  options: ScopeOptions;
}): ReactNode {
  const { prices, price_count } = promotion;
  const namesOf = (key: keyof ScopeOptions) =>
    promotion[key].map((slug) => options[key].find((each) => each.slug === slug)?.name ?? slug);
  const facts: Record<string, string[]> = {
    'It ran': [periodOf(promotion)],
    Brands: namesOf('brands'),
    Categories: namesOf('categories'),
    Tags: namesOf('tags'),
    Products: promotion.whole_shop
      ? ['The whole shop']
      : promotion.products.map(({ name }) => name),
    'Fixed prices': [
      ...prices.map(({ name, price }) => `${name}: ${formatAed(price.amount)}`),
      ...(price_count > prices.length ? [pluralise(price_count - prices.length, 'other')] : []),
    ],
  };
  return (
    <Panel title="As it ended" aside="Copy it to run it again">
      <Facts>
        {Object.entries(facts)
          .filter(([, lines]) => lines.length > 0)
          .map(([label, lines]) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>
                {lines.map((line, at) => (
                  <div key={at}>
                    <bdi>{line}</bdi>
                  </div>
                ))}
              </dd>
            </Fragment>
          ))}
      </Facts>
    </Panel>
  );
}
