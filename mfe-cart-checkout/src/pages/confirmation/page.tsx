import { PageTitle, type PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Confirmation } from '../../features/confirmation/confirmation';
import type { loader } from './loader';

export function Page({ data: { order, token } }: PageProps<typeof loader>): ReactNode {
  return (
    <>
      <PageTitle>{t('Your order')}</PageTitle>
      <meta name="robots" content="noindex" />
      <Confirmation order={order} token={token} />
    </>
  );
}
