import { useCustomer, type PageProps } from '@afiya/platform';
import { TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Wishlist } from '../../features/wishlist/wishlist';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { signInPath } from '../../entities/customer/account-links';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const lead = !useCustomer() && (
    <>
      Saved in this browser. <TextLink to={signInPath('/wishlist')}>Sign in</TextLink> to keep it on
      every device.
    </>
  );
  return (
    <AccountFrame title="Wishlist" lead={lead}>
      <Wishlist loaded={data} />
    </AccountFrame>
  );
}
