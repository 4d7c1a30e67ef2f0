import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { checkoutSummary } from '@afiya/contracts/cart-checkout/slots';
import { Slot } from '@afiya/platform';
import { Button, Card, Heading, rich, Row, Stack, t, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { countOf } from '../../entities/cart/cart-quantities';
import { Totals } from '../../entities/cart/cart-totals';
import { OpenCart } from '../../entities/cart/open-cart';
import { PromoCode } from '../../entities/cart/promo-code';
import { chosenMethod, type CheckoutForm } from '../../entities/checkout-form/checkout-form';
import { Side, SubmitBar } from '../../entities/checkout-form/submit-bar';
import { ItemList } from '../../entities/line-item/item-list';
import { slotContents } from '../../entities/line-item/slot-contents';
import { checkoutTotals } from './checkout-totals';

const Edit = styled(Button)({ marginInlineEnd: -14 });

export function OrderSummary({
  form,
  formId,
  cart,
  isUpdating,
}: {
  form: CheckoutForm;
  formId: string;
  cart: Cart;
  isUpdating: boolean;
}): ReactNode {
  const totals = checkoutTotals(cart, form);
  const staysHere = totals.total.amount === 0 || (chosenMethod(form)?.kind ?? 'cash') === 'cash';

  return (
    <Side>
      <Card as="section" id="summary" aria-label={t('Order summary')}>
        <Stack gap={20}>
          <Row spread>
            <Heading size="panel">{t('Order summary')}</Heading>
            <OpenCart>
              <Edit type="submit" size="sm" variant="quiet" aria-haspopup="dialog">
                {t('Edit cart')}
              </Edit>
            </OpenCart>
          </Row>
          <ItemList items={cart.gift ? [...cart.cart_items, cart.gift] : cart.cart_items} />
          <PromoCode cart={cart} checkoutFormId={formId} />
          <Slot slot={checkoutSummary} props={slotContents(cart, cart.cart_items)} />
          <Totals {...totals} isUpdating={isUpdating} />
          <Text size="xs" tone="muted">
            {rich(
              'By ordering you accept our <terms>terms</terms> and <returns>return policy</returns>.',
              {
                terms: <TextLink to="/terms-and-conditions" />,
                returns: <TextLink to="/return-policy" />,
              },
            )}
          </Text>
        </Stack>
      </Card>
      <SubmitBar
        form={form}
        formId={formId}
        caption={t('Total for {count, plural, one {# item} other {# items}}', {
          count: countOf(cart),
        })}
        total={totals.total.amount}
        isUpdating={isUpdating}
      >
        {staysHere ? t('Place order') : t('Place order and pay')}
      </SubmitBar>
    </Side>
  );
}
