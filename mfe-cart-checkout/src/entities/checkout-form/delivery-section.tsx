import type { SavedAddress } from '@afiya/contracts/account/addresses';
import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import {
  DELIVERY_METHODS,
  DELIVERY_NAMES,
  EXPRESS_ONLY_IN_DUBAI,
  type DeliveryMethod,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { Bdi, Notice, RadioCard, RadioGroup, rich, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { feeLabel } from '../cart/cart-totals';
import { spendMore } from '../cart/spend-more';
import { AddressFields } from './address-fields';
import type { CheckoutForm } from './checkout-form';
import { Section } from './form-section';
import { isInExpressArea } from './form-values';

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
    : t(EXPRESS_ONLY_IN_DUBAI);

  function hintOf(method: DeliveryMethod): ReactNode {
    if (method === 'express' && whyNoExpress) return whyNoExpress;
    const { promise, remaining_for_free: remaining } = cart.delivery[method];

    return (
      <>
        {method === 'express' ? t('{promise}, in Dubai', { promise }) : promise}
        {remaining.amount > 0 && method === form.method && (
          <>
            <br />
            {spendMore(method, remaining.amount)}
          </>
        )}
      </>
    );
  }

  const lostExpress =
    form.values.delivery_method === 'express' &&
    whyNoExpress &&
    t('{reason}. Your order will come by Standard Delivery.', { reason: whyNoExpress });
  const error = form.errors.delivery_method && (lostExpress || form.errors.delivery_method);
  const notice = lostExpress && !error && <Notice tone="warning">{lostExpress}</Notice>;

  return (
    <Section step={2} title={t('Delivery')}>
      <RadioGroup legend={t('Delivery method')} hideLegend error={error}>
        {DELIVERY_METHODS.map((method) => (
          <RadioCard
            key={method}
            name="delivery_method"
            value={method}
            label={t(DELIVERY_NAMES[method])}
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
          {rich(
            'Collect from {place}. Open 7 days a week, 10AM to 10PM. We will email you when your order is ready.',
            { place: <Bdi>{store_address || shop_name}</Bdi> },
          )}
        </Notice>
      ) : (
        <AddressFields form={form} book={book} notice={notice} />
      )}
    </Section>
  );
}
