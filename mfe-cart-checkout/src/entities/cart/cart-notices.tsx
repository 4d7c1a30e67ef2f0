import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import { Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';

/** What is sold out, short or priced anew. */
export function CartNotices({ notices }: { notices: CartNotice[] }): ReactNode {
  return (
    notices.length > 0 && (
      <Notice tone="warning">
        {notices.map(({ message }) => (
          <p key={message}>{message}</p>
        ))}
      </Notice>
    )
  );
}
