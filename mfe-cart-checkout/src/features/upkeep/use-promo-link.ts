import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { keepCookie, PROMO_COOKIE } from '../../cart-state/keepsakes';
import { enqueue } from '../../cart-state/queue';
import { cartSlice } from '../../cart-state/slices';

/** Saves `?promo_code=` from any page, and takes only that out of the URL. */
export function usePromoLink(): void {
  const host = useHost();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    const given = new URLSearchParams(search).get('promo_code');
    if (given === null) return;
    const code = given.trim().toUpperCase().slice(0, MAX_CODE_LENGTH);
    if (code) {
      keepCookie(PROMO_COOKIE, code);
      if (host.store.read(cartSlice)?.cart_items.length) {
        enqueue(host, (calls) => calls.applyWaitingCode(host)).catch(host.report);
      } else {
        host.toast.show({ message: 'Your promo code is saved. We will apply it to your cart' });
      }
    }
    // The other parameters stay exactly as they were written.
    const rest = search
      .slice(1)
      .split('&')
      .filter((pair) => !new URLSearchParams(pair).has('promo_code'));
    void navigate(
      { pathname, search: rest.join('&'), hash },
      { replace: true, preventScrollReset: true },
    );
  }, [host, navigate, pathname, search, hash]);
}
