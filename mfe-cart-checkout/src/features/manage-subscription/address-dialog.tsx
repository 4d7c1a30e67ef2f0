import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { addressSchema } from '@afiya/contracts/cart-checkout/address';
import { changeSubscription } from '@afiya/contracts/cart-checkout/subscription';
import { EXPRESS_ONLY_IN_DUBAI } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { Notice } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { keepAddress } from '../../checkout-parts/address-book';
import { AddressFields } from '../../checkout-parts/address-fields';
import { focusFirstError, type Fields } from '../../checkout-parts/checkout-form';
import {
  errorsOfIssues,
  initialValues,
  isInExpressArea,
  knownValues,
  NEW_ADDRESS,
  savedAddressIn,
  type Errors,
  type Values,
} from '../../checkout-parts/form-values';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { useChange } from './use-change';

export function AddressDialog({
  subscription,
  book,
  onClose,
}: DialogProps & { book: SavedAddress[] }): ReactNode {
  const { id, address: current, delivery_method: method } = subscription;
  const host = useHost();
  const change = useChange(onClose);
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
  const keepsExpress = method === 'express' && isInExpressArea(values, book);

  const fields: Fields = {
    values,
    errors,
    set(name, value) {
      setValues({ ...values, [name]: value });
      setErrors({ ...errors, [name]: undefined });
    },
    check: (name) => values[name] && setErrors({ ...errors, [name]: found[name] }),
  };

  function submit(form: HTMLFormElement): unknown {
    setErrors(found);
    if (!address) return focusFirstError(form, found);
    return change.run(async () => {
      const answer = await host.api.call(changeSubscription, {
        params: { id },
        body: { address, delivery_method: keepsExpress ? 'express' : 'standard' },
      });
      if (values.save_address && !saved) await keepAddress(host, address);
      return answer;
    }, 'The address is changed');
  }

  const notice = method !== 'standard' && !keepsExpress && (
    <Notice tone="warning">
      {method === 'express' && `${EXPRESS_ONLY_IN_DUBAI}. `}Your orders will come by Standard
      Delivery.
    </Notice>
  );
  return (
    <ChangeDialog title="Change the address" change={change} onClose={onClose} onSubmit={submit}>
      <AddressFields form={fields} book={book} notice={notice} />
    </ChangeDialog>
  );
}
