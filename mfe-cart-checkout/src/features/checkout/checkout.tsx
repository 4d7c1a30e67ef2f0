import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import { Form } from '@afiya/platform';
import { Heading, Notice, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useId, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { CartNotices } from '../../entities/cart/cart-notices';
import { deliveredTo } from '../../entities/cart/delivery-quotes';
import { ContactSection } from '../../entities/checkout-form/contact-section';
import { DeliverySection } from '../../entities/checkout-form/delivery-section';
import { formLayout } from '../../entities/checkout-form/form-section';
import { PaymentSection } from '../../entities/checkout-form/payment-section';
import { returnNotice } from '../../entities/payment/provider-redirect';
import { ACTION } from '../../shared/action-names';
import { Columns } from '../../shared/columns';
import { checkoutTotals } from './checkout-totals';
import { MarketingBox } from './marketing-box';
import { NoteField } from './note-field';
import { OrderSummary } from './order-summary';
import { useCheckoutForm, type FormStart } from './use-checkout-form';

const OrderForm = styled(Form)(formLayout);

export interface CheckoutProps extends FormStart {
  isUpdating: boolean;
  /** What had changed in the cart when the page was opened. */
  changes?: CartNotice[];
}

export function Checkout(props: CheckoutProps): ReactNode {
  const { cart, book, isUpdating, changes = [] } = props;
  const formId = useId();
  const element = useRef<HTMLFormElement>(null);
  const form = useCheckoutForm(element, props);
  const quoted = deliveredTo(cart, form.emirate);
  const total = checkoutTotals(quoted, form).total.amount;
  const [query] = useSearchParams();
  const returned = returnNotice(query.get('payment') ?? '', props.firstOptions);

  return (
    <Columns>
      <OrderForm
        id={formId}
        ref={element}
        action={ACTION.placeOrder}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isUpdating) void form.submit();
        }}
      >
        <input type="hidden" name="cart_uuid" value={cart.cart_uuid} />
        <input type="hidden" name="expected_total" value={total} />
        <Stack>
          <Heading as="h1" size="page">
            {t('Checkout')}
          </Heading>
          {returned && <Notice tone="warning">{returned}</Notice>}
          <CartNotices notices={changes} />
        </Stack>
        <ContactSection form={form}>
          <MarketingBox form={form} cartUuid={cart.cart_uuid} />
        </ContactSection>
        <DeliverySection form={form} cart={cart} book={book}>
          <NoteField form={form} />
        </DeliverySection>
        <PaymentSection form={form} isFree={total === 0} />
      </OrderForm>
      <OrderSummary form={form} formId={formId} cart={quoted} isUpdating={isUpdating} />
    </Columns>
  );
}
