import { PageTitle, type PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Manage } from '../../features/manage-subscription/manage';
import { usePaymentNews } from '../../subscription-parts/use-payment-news';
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
