import { PageTitle, type PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { SubscriptionList } from '../../features/manage-subscription/subscription-list';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <>
      <PageTitle>Subscriptions</PageTitle>
      <meta name="robots" content="noindex" />
      <SubscriptionList {...data} />
    </>
  );
}
