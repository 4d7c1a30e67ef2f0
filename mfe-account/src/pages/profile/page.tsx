import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { Profile } from '../../features/profile/profile';
import { AccountFrame } from '../../features/account-menu/account-frame';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  return (
    <AccountFrame title="Profile">
      <Profile key={data.id} customer={data} />
    </AccountFrame>
  );
}
