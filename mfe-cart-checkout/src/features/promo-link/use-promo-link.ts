import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { setCookie } from '../../shared/browser-storage';
import { enqueue } from '../../entities/cart/cart-queue';
import { PROMO_COOKIE, PROMO_IS_NEW_COOKIE } from '../../shared/storage-keys';

/**
 * Handles `?promo_code=`. On a full page load the shell has saved the code already. After a link
 * within the shop, this saves it. In both cases this tells the shopper.
 */
export function usePromoLink(): void {
  const host = useHost();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    const inUrl = new URLSearchParams(search).get('promo_code');
    const code = inUrl?.trim().toUpperCase().slice(0, MAX_CODE_LENGTH);
    if (code) {
      setCookie(PROMO_COOKIE, code);
      setCookie(PROMO_IS_NEW_COOKIE, '1');
    }
    if (host.cookie(PROMO_IS_NEW_COOKIE))
      enqueue(host, () =>
        import('./announce-linked-code').then((it) => it.announceLinkedCode(host)),
      ).catch(host.report);
    if (inUrl === null) return;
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
