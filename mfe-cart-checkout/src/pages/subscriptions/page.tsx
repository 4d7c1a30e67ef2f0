import { PageTitle, type PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { SubscriptionList } from '../../features/manage-subscription/subscription-list';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <>
      <PageTitle>{t('Subscriptions')}</PageTitle>
      <meta name="robots" content="noindex" />
      <SubscriptionList {...data} />
    </>
  );
}
