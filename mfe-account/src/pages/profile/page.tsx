import type { PageProps } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { Profile } from '../../features/profile/profile';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <AccountFrame title={t('Profile')}>
      <Profile key={data.id} customer={data} getsMarketing={data.getsMarketing} />
    </AccountFrame>
  );
}
