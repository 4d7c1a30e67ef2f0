import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { addressSchema } from '@afiya/contracts/cart-checkout/address';
import { changeSubscription } from '@afiya/contracts/cart-checkout/subscription';
import {
  DELIVERY_METHODS,
  DELIVERY_NAMES,
  EXPRESS_ONLY_IN_DUBAI,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost, useSettings } from '@afiya/platform';
import { Bdi, Notice, RadioCard, RadioGroup, rich, t, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { addToAddressBook } from '../../entities/address/address-book';
import { feeLabel } from '../../entities/cart/cart-totals';
import { AddressFields } from '../../entities/checkout-form/address-fields';
import { focusFirstError } from '../../entities/checkout-form/checkout-form';
import {
  errorsOfIssues,
  initialValues,
  isInExpressArea,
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
  const fees = useDeliveryFees(subscription.items);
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
  const hasExpress = isInExpressArea(values, book);
  const method = wanted === 'express' && !hasExpress ? 'standard' : wanted;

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

  const notice = method !== wanted && (
    <Notice tone="warning">
      {t(EXPRESS_ONLY_IN_DUBAI)}. {t('Your orders will come by Standard Delivery.')}
    </Notice>
  );
  return (
    <ChangeDialog
      title={t('Change the delivery')}
      change={change}
      onClose={onClose}
      onSubmit={submit}
    >
      <RadioGroup legend={t('Delivery method')} hideLegend>
        {DELIVERY_METHODS.map((each) => (
          <RadioCard
            key={each}
            name="delivery_method"
            label={t(DELIVERY_NAMES[each])}
            hint={each === 'express' && t('In Dubai only')}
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
