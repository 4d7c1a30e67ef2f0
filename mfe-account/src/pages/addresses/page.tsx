import type { PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { AddressBook } from '../../features/addresses/address-book';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <AccountFrame title={t('Addresses')}>
      {/* A book that was loaded anew replaces the one that has been edited. */}
      <AddressBook key={JSON.stringify(data)} saved={data} />
    </AccountFrame>
  );
}
