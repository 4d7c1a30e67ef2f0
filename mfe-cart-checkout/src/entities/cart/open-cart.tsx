import { useHost } from '@afiya/platform';
import { localPath } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CART_PATH } from '../../shared/action-names';
import { showPanel } from './cart-slices';

/** Its button opens the drawer, or the cart's page while there are no scripts. */
export function OpenCart({ children }: { children: ReactNode }): ReactNode {
  const { store } = useHost();
  return (
    <form
      action={localPath(CART_PATH)}
      onSubmit={(event) => {
        event.preventDefault();
        showPanel(store, { kind: 'drawer' });
      }}
    >
      {children}
    </form>
  );
}
