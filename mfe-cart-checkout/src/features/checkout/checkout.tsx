import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart, CartNotice } from '@afiya/contracts/cart-checkout/cart';
import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { Heading, Notice, Stack } from '@afiya/shared-ui';
import { useId, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Columns } from '../../shared/columns';
import { CartNotices } from '../../entities/cart/cart-notices';
import { ContactSection } from '../../entities/checkout-form/contact-section';
import { DeliverySection } from '../../entities/checkout-form/delivery-section';
import { PaymentSection } from '../../entities/checkout-form/payment-section';
import { returnNotice } from '../../entities/payment/provider-redirect';
import { Form } from '../../entities/checkout-form/form-section';
import { OrderSummary } from './order-summary';
import { useCheckoutForm } from './use-checkout-form';

export interface CheckoutProps {
  cart: Cart;
  isUpdating: boolean;
  book: SavedAddress[];
  firstOptions: PaymentOption[];
  /** What had changed in the cart when the page was opened. */
  changes?: CartNotice[];
}

export function Checkout(props: CheckoutProps): ReactNode {
  const { cart, book, isUpdating, changes = [] } = props;
  const formId = useId();
  const element = useRef<HTMLFormElement>(null);
  const form = useCheckoutForm(element, props);
  const [query] = useSearchParams();
  const returned = returnNotice(query.get('payment') ?? '', props.firstOptions);

  return (
    <Columns>
      <Form
        id={formId}
        ref={element}
        method="post"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isUpdating) void form.submit();
        }}
      >
        <Stack>
          <Heading as="h1" size="page">
            Checkout
          </Heading>
          {returned && <Notice tone="warning">{returned}</Notice>}
          <CartNotices notices={changes} />
        </Stack>
        <ContactSection form={form} />
        <DeliverySection form={form} cart={cart} book={book} />
        <PaymentSection form={form} isFree={cart.delivery[form.method].total.amount === 0} />
      </Form>
      <OrderSummary form={form} formId={formId} cart={cart} isUpdating={isUpdating} />
    </Columns>
  );
}
