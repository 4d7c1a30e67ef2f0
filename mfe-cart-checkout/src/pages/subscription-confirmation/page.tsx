import { PageTitle, type PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Subscribed } from '../../features/subscribe/subscribed';
import { usePaymentPolling } from '../../entities/subscription/use-payment-polling';
import type { loader } from './loader';

export function Page({ data: { subscription } }: PageProps<typeof loader>): ReactNode {
  usePaymentPolling(subscription);
  return (
    <>
      <PageTitle>Your new subscription</PageTitle>
      <meta name="robots" content="noindex" />
      <Subscribed subscription={subscription} />
    </>
  );
}
