import type { Promotion } from '@afiya/contracts/backoffice/promotions';
import { Badge } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';
import { Lines, RowLink, SplitRow } from '../../shared/lists/list';
import { periodOf, promotionPath, STATES } from './promotion-labels';

export function PromotionRow({ promotion }: { promotion: Promotion }): ReactNode {
  const { label, tone } = STATES[promotion.state];
  return (
    <SplitRow>
      <Lines>
        <RowLink to={promotionPath(promotion.id)}>
          <bdi>{promotion.name}</bdi>
        </RowLink>
        <span>{promotion.summary}</span>
        <MutedText>{periodOf(promotion)}</MutedText>
      </Lines>
      <Badge tone={tone}>{label}</Badge>
    </SplitRow>
  );
}
