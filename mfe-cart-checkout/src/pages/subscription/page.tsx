import { PageTitle, type PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { usePaymentPolling } from '../../entities/subscription/use-payment-polling';
import { ManageSubscription } from '../../features/manage-subscription/manage-subscription';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  usePaymentPolling(data.subscription);
  return (
    <>
      <PageTitle>{t('Your subscription')}</PageTitle>
      <meta name="robots" content="noindex" />
      <ManageSubscription key={data.subscription.id} {...data} />
    </>
  );
}
