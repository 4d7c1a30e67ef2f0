import type { PageProps } from '@afiya/platform';
import { Badge } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { EndedPromotion } from '../../features/promotions/ended-promotion';
import { PromotionActions } from '../../features/promotions/promotion-actions';
import { PromotionForm } from '../../features/promotions/promotion-form';
import { STATES } from '../../features/promotions/promotion-labels';
import { ReportLink } from '../../features/promotions/report-link';
import { Screen } from '../../features/screen/screen';
import { PROMOTIONS } from '../../shared/layout/admin-sections';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const { promotion } = data;
  return (
    <Screen
      title={promotion?.name ?? 'New promotion'}
      lead={
        promotion && (
          <>
            <Badge tone={STATES[promotion.state].tone}>{STATES[promotion.state].label}</Badge>{' '}
            {promotion.summary}
          </>
        )
      }
      narrow={promotion?.state === 'ended'}
      back={{ to: PROMOTIONS, label: 'Promotions' }}
      actions={
        promotion && (
          <>
            {promotion.state !== 'scheduled' && <ReportLink promotion={promotion} />}
            <PromotionActions promotion={promotion} />
          </>
        )
      }
    >
      {promotion?.state === 'ended' ? (
        <EndedPromotion promotion={promotion} options={data.options} />
      ) : (
        <PromotionForm key={promotion?.id} {...data} />
      )}
    </Screen>
  );
}
