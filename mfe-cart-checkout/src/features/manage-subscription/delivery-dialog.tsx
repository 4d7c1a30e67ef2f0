import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { addressSchema } from '@afiya/contracts/cart-checkout/address';
import { changeSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { DELIVERY_METHODS, DELIVERY_NAMES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost, useSettings } from '@afiya/platform';
import { Bdi, Notice, RadioCard, RadioGroup, rich, t, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { addToAddressBook } from '../../entities/address/address-book';
import { feeLabel } from '../../entities/cart/cart-totals';
import {
  deliveredTo,
  expressPlaces,
  isInExpressArea,
  offeredMethods,
  usualMethod,
} from '../../entities/cart/delivery-quotes';
import { AddressFields } from '../../entities/checkout-form/address-fields';
import { focusFirstError } from '../../entities/checkout-form/checkout-form';
import {
  emirateIn,
  errorsOfIssues,
  initialValues,
  knownValues,
  NEW_ADDRESS,
  savedAddressIn,
  type Errors,
  type Values,
} from '../../entities/checkout-form/form-values';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { useDeliveryFees } from './use-delivery-fees';
import { useSubscriptionChange } from './use-subscription-change';
import { validatedFields } from './validated-fields';

const SAVED = t('The delivery is changed');

export function DeliveryDialog({
  subscription,
  book,
  onClose,
}: DialogProps & { book: SavedAddress[] }): ReactNode {
  const { id, address: current } = subscription;
  const { store_address, shop_name } = useSettings();
  const [wanted, setWanted] = useState(
    DELIVERY_METHODS.find((each) => each === subscription.delivery_method) ?? 'standard',
  );
  const host = useHost();
  const change = useSubscriptionChange(subscription, onClose);
  const quote = useDeliveryFees(subscription.items);
  const [errors, setErrors] = useState<Errors>({});
  const [values, setValues] = useState<Values>(() => {
    const blank = initialValues(null, book);
    if (!current) return blank;
    const same = book.find((each) =>
      (['emirate', 'area', 'street', 'building'] as const).every(
        (part) => each[part] === current[part],
      ),
    );
    return same
      ? { ...blank, saved_address: String(same.id) }
      : { ...blank, ...knownValues(Object.entries(current)), saved_address: NEW_ADDRESS };
  });
  const saved = savedAddressIn(values, book);
  const { data: address, error } = addressSchema.safeParse(saved ?? values);
  const found = errorsOfIssues(error?.issues);
  const emirate = emirateIn(values, book);
  const fees = quote && deliveredTo(quote, emirate).delivery;
  const methods = quote ? offeredMethods(quote) : DELIVERY_METHODS;
  // Until the quote says where express goes, the API is left to judge.
  const hasExpress = !quote || isInExpressArea(quote, emirate);
  const isPossible = methods.includes(wanted) && (wanted !== 'express' || hasExpress);
  const method = quote && !isPossible ? usualMethod(quote) : wanted;

  const fields = validatedFields([values, setValues], [errors, setErrors], found);

  function submit(form: HTMLFormElement): unknown {
    if (method === 'pickup')
      return change.run(
        () =>
          host.api.call(changeSubscription, { params: { id }, body: { delivery_method: method } }),
        SAVED,
      );
    setErrors(found);
    if (!address) return focusFirstError(form, found);
    return change.run(async () => {
      const answer = await host.api.call(changeSubscription, {
        params: { id },
        body: { address, delivery_method: method },
      });
      if (values.save_address && !saved) await addToAddressBook(host, address);
      return answer;
    }, SAVED);
  }

  const lostExpress =
    wanted === 'express' &&
    methods.includes(wanted) &&
    !hasExpress &&
    `${t('Express Delivery is only available in {places}', expressPlaces(quote))}. ${t('Your orders will come by Standard Delivery.')}`;
  const warning = fees?.standard.available === false ? fees.standard.promise : lostExpress;
  const notice = warning && <Notice tone="warning">{warning}</Notice>;
  return (
    <ChangeDialog
      title={t('Change the delivery')}
      change={change}
      onClose={onClose}
      onSubmit={submit}
    >
      <RadioGroup legend={t('Delivery method')} hideLegend>
        {methods.map((each) => (
          <RadioCard
            key={each}
            name="delivery_method"
            label={t(DELIVERY_NAMES[each])}
            hint={each === 'express' && quote && t('In {places} only', expressPlaces(quote))}
            aside={
              fees && (
                <Text as="span" size="sm" strong>
                  {feeLabel(fees[each].fee.amount)}
                </Text>
              )
            }
            disabled={each === 'express' && !hasExpress}
            checked={each === method}
            onChange={() => setWanted(each)}
          />
        ))}
      </RadioGroup>
      {method === 'pickup' ? (
        <Notice>
          {rich('Collect from {place}. We will email you when each order is ready.', {
            place: <Bdi>{store_address || shop_name}</Bdi>,
          })}
        </Notice>
      ) : (
        <AddressFields form={fields} book={book} notice={notice} />
      )}
    </ChangeDialog>
  );
}
