import { PageTitle, type PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { usePaymentPolling } from '../../entities/subscription/use-payment-polling';
import { Subscribed } from '../../features/subscribe/subscribed';
import type { loader } from './loader';

export function Page({ data: { subscription } }: PageProps<typeof loader>): ReactNode {
  usePaymentPolling(subscription);
  return (
    <>
      <PageTitle>{t('Your new subscription')}</PageTitle>
      <meta name="robots" content="noindex" />
      <Subscribed subscription={subscription} />
    </>
  );
}
