import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { DELIVERY_NAMES, type DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { useSettings } from '@afiya/platform';
import { Bdi, Notice, RadioCard, RadioGroup, rich, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { feeLabel } from '../cart/cart-totals';
import {
  deliveredTo,
  expressPlaces,
  hasFeesByEmirate,
  isInExpressArea,
  offeredMethods,
  type Quoted,
} from '../cart/delivery-quotes';
import { spendMore } from '../cart/spend-more';
import { AddressFields } from './address-fields';
import type { CheckoutForm } from './checkout-form';
import { Section } from './form-section';

export function DeliverySection({
  form,
  cart,
  book,
  children,
}: {
  form: CheckoutForm;
  cart: Quoted;
  book: SavedAddress[];
  /** Further fields, after the address. */
  children?: ReactNode;
}): ReactNode {
  const {
    store_address,
    shop_name,
    store_hours = t('Open 7 days a week, 10AM to 10PM'),
  } = useSettings();
  const { delivery } = deliveredTo(cart, form.emirate);
  const { standard, express } = delivery;
  const isFeeUnknown = form.emirate === '' && hasFeesByEmirate(cart);
  const whyNoExpress =
    express.offered === false || isInExpressArea(cart, form.emirate)
      ? !express.available && express.promise
      : t('Express Delivery is only available in {places}', expressPlaces(cart));

  function hintOf(method: DeliveryMethod): ReactNode {
    if (method === 'express' && whyNoExpress) return whyNoExpress;
    const { promise, remaining_for_free: remaining } = delivery[method];
    if (method === 'standard' && isFeeUnknown)
      return t('{promise}. The fee depends on your emirate', { promise });

    return (
      <>
        {method === 'express'
          ? t('{promise}, in {places}', { promise, ...expressPlaces(cart) })
          : promise}
        {remaining.amount > 0 && delivery[method].available && method === form.method && (
          <>
            <br />
            {spendMore(method, remaining.amount)}
          </>
        )}
      </>
    );
  }

  const lostExpress =
    standard.available &&
    form.values.delivery_method === 'express' &&
    whyNoExpress &&
    t('{reason}. Your order will come by Standard Delivery.', { reason: whyNoExpress });
  const error = form.errors.delivery_method && (lostExpress || form.errors.delivery_method);
  const warning = standard.available ? lostExpress : !form.errors.emirate && standard.promise;
  const notice = warning && !error && <Notice tone="warning">{warning}</Notice>;

  return (
    <Section step={2} title={t('Delivery')}>
      <RadioGroup legend={t('Delivery method')} hideLegend error={error}>
        {offeredMethods(cart).map((method) => (
          <RadioCard
            key={method}
            name="delivery_method"
            value={method}
            label={t(DELIVERY_NAMES[method])}
            hint={hintOf(method)}
            aside={
              <Text as="span" size="sm" strong>
                {(method !== 'standard' || standard.available) &&
                  feeLabel(delivery[method].fee.amount)}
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
          {rich('Collect from {place}. {hours}. We will email you when your order is ready.', {
            place: <Bdi>{store_address || shop_name}</Bdi>,
            hours: store_hours,
          })}
        </Notice>
      ) : (
        <AddressFields form={form} book={book} notice={notice} />
      )}
      {children}
    </Section>
  );
}
