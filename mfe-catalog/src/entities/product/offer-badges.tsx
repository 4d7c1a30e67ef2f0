import { Badge, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Card } from './card-data';

export function OfferBadges({
  percentOff,
  buyOneGetOne,
  shortDated,
}: Pick<Card, 'percentOff' | 'buyOneGetOne' | 'shortDated'>): ReactNode {
  return (
    <>
      {percentOff > 0 && <Badge tone="sale">{t('{percent}% off', { percent: percentOff })}</Badge>}
      {shortDated && <Badge tone="warning">{t('Short date')}</Badge>}
      {buyOneGetOne && <Badge tone="offer">{t('Buy 1 Get 1')}</Badge>}
    </>
  );
}
