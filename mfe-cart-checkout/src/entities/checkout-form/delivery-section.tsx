import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import {
  DELIVERY_METHODS,
  DELIVERY_NAMES,
  EXPRESS_ONLY_IN_DUBAI,
  type DeliveryMethod,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { formatAed, Notice, RadioCard, RadioGroup, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { feeLabel } from '../cart/cart-totals';
import { AddressFields } from './address-fields';
import { isInExpressArea } from './form-values';
import { Section } from './form-section';
import type { CheckoutForm } from './checkout-form';

export function DeliverySection({
  form,
  cart,
  book,
}: {
  form: CheckoutForm;
  cart: Pick<Cart, 'delivery'>;
  book: SavedAddress[];
}): ReactNode {
  const { store_address, shop_name } = useSettings();
  const { express } = cart.delivery;
  const whyNoExpress = isInExpressArea(form.values, book)
    ? !express.available && express.promise
    : EXPRESS_ONLY_IN_DUBAI;

  function hintOf(method: DeliveryMethod): ReactNode {
    if (method === 'express' && whyNoExpress) return whyNoExpress;
    const { promise, remaining_for_free: remaining } = cart.delivery[method];
    const goal = method === 'express' ? 'FREE Express Delivery' : 'FREE Delivery';
    return (
      <>
        {promise}
        {method === 'express' && ', in Dubai'}
        {remaining.amount > 0 && method === form.method && (
          <>
            <br />
            Add {formatAed(remaining.amount)} more for {goal}
          </>
        )}
      </>
    );
  }

  const lostExpress =
    form.values.delivery_method === 'express' &&
    whyNoExpress &&
    `${whyNoExpress}. Your order will come by Standard Delivery.`;
  const error = form.errors.delivery_method && (lostExpress || form.errors.delivery_method);
  const notice = lostExpress && !error && <Notice tone="warning">{lostExpress}</Notice>;

  return (
    <Section step={2} title="Delivery">
      <RadioGroup legend="Delivery method" hideLegend error={error}>
        {DELIVERY_METHODS.map((method) => (
          <RadioCard
            key={method}
            name="delivery_method"
            value={method}
            label={DELIVERY_NAMES[method]}
            hint={hintOf(method)}
            aside={
              <Text as="span" size="sm" strong>
                {feeLabel(cart.delivery[method].fee.amount)}
              </Text>
            }
            disabled={method === 'express' && Boolean(whyNoExpress)}
            checked={method === form.method}
            onChange={() => form.set('delivery_method', method)}
          />
        ))}
      </RadioGroup>
      {form.method === 'pickup' ? (
        <Notice>
          Collect from <bdi>{store_address || shop_name}</bdi>. Open 7 days a week, 10AM to 10PM. We
          will email you when your order is ready.
        </Notice>
      ) : (
        <AddressFields form={form} book={book} notice={notice} />
      )}
    </Section>
  );
}
