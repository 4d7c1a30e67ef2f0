import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { checkoutSummary } from '@afiya/contracts/cart-checkout/slots';
import { Slot } from '@afiya/platform';
import { Button, Card, Heading, Row, Stack, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { ItemList } from '../../entities/line-item/item-list';
import { slotContents } from '../../entities/line-item/slot-contents';
import { PromoCode } from '../../entities/cart/promo-code';
import { Totals, totalsOf } from '../../entities/cart/cart-totals';
import { countOf, itemsLabel } from '../../entities/cart/cart-quantities';
import { OpenCart } from '../../entities/cart/open-cart';
import { chosenMethod, type CheckoutForm } from '../../entities/checkout-form/checkout-form';
import { Side, SubmitBar } from '../../entities/checkout-form/submit-bar';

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
  const totals = totalsOf(cart, form.method);
  const staysHere = totals.total.amount === 0 || (chosenMethod(form)?.kind ?? 'cash') === 'cash';

  return (
    <Side>
      <Card as="section" id="summary" aria-label="Order summary">
        <Stack gap={20}>
          <Row spread>
            <Heading size="panel">Order summary</Heading>
            <OpenCart>
              <Edit type="submit" size="sm" variant="quiet" aria-haspopup="dialog">
                Edit cart
              </Edit>
            </OpenCart>
          </Row>
          <ItemList items={cart.cart_items} />
          <PromoCode cart={cart} checkoutFormId={formId} />
          <Slot slot={checkoutSummary} props={slotContents(cart, cart.cart_items)} />
          <Totals {...totals} isUpdating={isUpdating} />
          <Text size="xs" tone="muted">
            By ordering you accept our <TextLink to="/terms-and-conditions">terms</TextLink> and{' '}
            <TextLink to="/return-policy">return policy</TextLink>.
          </Text>
        </Stack>
      </Card>
      <SubmitBar
        form={form}
        formId={formId}
        caption={`Total for ${itemsLabel(countOf(cart))}`}
        total={totals.total.amount}
        isUpdating={isUpdating}
      >
        {staysHere ? 'Place order' : 'Place order and pay'}
      </SubmitBar>
    </Side>
  );
}
