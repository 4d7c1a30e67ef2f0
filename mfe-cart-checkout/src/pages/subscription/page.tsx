import { PageTitle, type PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Manage } from '../../features/manage-subscription/manage-subscription';
import { usePaymentNews } from '../../entities/subscription/use-payment-polling';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  usePaymentNews(data.subscription);
  return (
    <>
      <PageTitle>Your subscription</PageTitle>
      <meta name="robots" content="noindex" />
      <Manage key={data.subscription.id} {...data} />
    </>
  );
}
