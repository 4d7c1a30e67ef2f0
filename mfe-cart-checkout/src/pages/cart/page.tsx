import { PageTitle } from '@afiya/platform';
import { bagIcon, ButtonLink, EmptyState, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useCart } from '../../entities/cart/use-cart';
import { CartPage } from '../../features/cart-page/cart-page';
import { CART_PATH } from '../../shared/action-names';

export function Page(): ReactNode {
  const { cart, items } = useCart();
  return (
    <>
      <PageTitle>{t('Your cart')}</PageTitle>
      <meta name="robots" content="noindex" />
      {cart === undefined && (
        <EmptyState
          headingLevel="h1"
          title={t('We could not load your cart')}
          action={<ButtonLink to={CART_PATH}>{t('Try again')}</ButtonLink>}
        >
          {t('Nothing in it is lost.')}
        </EmptyState>
      )}
      {cart !== undefined && items.length === 0 && (
        <EmptyState
          headingLevel="h1"
          icon={bagIcon}
          title={t('Your cart is empty')}
          action={<ButtonLink to="/shop">{t('Start shopping')}</ButtonLink>}
        >
          {t('Whatever you add will wait for you here.')}
        </EmptyState>
      )}
      {cart && items.length > 0 && <CartPage cart={cart} />}
    </>
  );
}
