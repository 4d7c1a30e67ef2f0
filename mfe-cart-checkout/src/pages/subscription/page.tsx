import { PageTitle, type PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { ManageSubscription } from '../../features/manage-subscription/manage-subscription';
import { usePaymentPolling } from '../../entities/subscription/use-payment-polling';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  usePaymentPolling(data.subscription);
  return (
    <>
      <PageTitle>Your subscription</PageTitle>
      <meta name="robots" content="noindex" />
      <ManageSubscription key={data.subscription.id} {...data} />
    </>
  );
}
