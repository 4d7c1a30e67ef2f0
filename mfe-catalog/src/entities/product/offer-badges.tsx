import { Badge, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Card } from './card-data';

export function OfferBadges({
  percentOff,
  buyOneGetOne,
}: Pick<Card, 'percentOff' | 'buyOneGetOne'>): ReactNode {
  return (
    <>
      {percentOff > 0 && <Badge tone="sale">{t('{percent}% off', { percent: percentOff })}</Badge>}
      {buyOneGetOne && <Badge tone="offer">{t('Buy 1 Get 1')}</Badge>}
    </>
  );
}
