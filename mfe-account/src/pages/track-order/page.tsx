import { useCustomer } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { TrackOrder } from '../../features/orders/track-order';
import { PageFrame } from '../../shared/layout/page-frame';

const LEAD = t('See how far your order has come. You do not need an account.');

export function Page(): ReactNode {
  const reference = useSearchParams()[0].get('reference') ?? '';
  const customer = useCustomer();
  return (
    <PageFrame title={t('Track an order')} lead={LEAD} description={LEAD} measure="text">
      <TrackOrder key={`${customer?.id} ${reference}`} reference={reference} />
    </PageFrame>
  );
}
