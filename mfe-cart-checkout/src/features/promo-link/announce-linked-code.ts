import { getCouponTerms } from '@afiya/contracts/cart-checkout/coupons';
import { isRefusal, type Host, type ToastOptions } from '@afiya/platform';
import { formatAed, t } from '@afiya/shared-ui';
import { applyWaitingCode } from '../../entities/cart/cart-requests';
import { cartSlice } from '../../entities/cart/cart-slices';
import { setCookie } from '../../shared/browser-storage';
import { PROMO_COOKIE, PROMO_IS_NEW_COOKIE } from '../../shared/storage-keys';

const SAVED = t('Your promo code is saved. We will apply it to your cart');

async function savedNotice(host: Host, code: string): Promise<ToastOptions> {
  try {
    const { min_total: least } = await host.api.call(getCouponTerms, { body: { code } });
    return {
      message: least
        ? t(
            'Your promo code is saved. We will apply it to your cart, which must come to {total} or more',
            { total: formatAed(least.amount) },
          )
        : SAVED,
    };
  } catch (error) {
    const cannotWork = isRefusal(error) && error.code.startsWith('coupon_');
    return cannotWork ? { message: error.message, type: 'warning' } : { message: SAVED };
  }
}

/** Tells the shopper, once, what has become of the code in a link. It runs in the cart's queue. */
export async function announceLinkedCode(host: Host): Promise<void> {
  const code = host.cookie(PROMO_IS_NEW_COOKIE) && host.cookie(PROMO_COOKIE);
  setCookie(PROMO_IS_NEW_COOKIE);
  if (!code) return;
  await applyWaitingCode(host);
  if (host.store.read(cartSlice)?.coupon_code === code)
    host.toast.show({ message: t('Your promo code is applied to your cart'), type: 'success' });
  // Without its cookie, the code was refused and the shopper has heard why.
  else if (host.cookie(PROMO_COOKIE)) host.toast.show(await savedNotice(host, code));
}
