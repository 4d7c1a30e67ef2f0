import { useCustomer, type PageProps } from '@afiya/platform';
import { rich, t, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { signInPath } from '../../entities/customer/account-links';
import { AccountFrame } from '../../features/account-menu/account-frame';
import { Wishlist } from '../../features/wishlist/wishlist';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const lead =
    !useCustomer() &&
    rich('Saved in this browser. <link>Sign in</link> to keep it on every device.', {
      link: <TextLink to={signInPath('/wishlist')} />,
    });
  return (
    <AccountFrame title={t('Wishlist')} lead={lead}>
      <Wishlist loaded={data} />
    </AccountFrame>
  );
}
