import { changeSubscription, recipientSchema } from '@afiya/contracts/cart-checkout/subscription';
import { useCustomer, useHost } from '@afiya/platform';
import { RadioCard, RadioGroup, rich, t, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { focusFirstError } from '../../entities/checkout-form/checkout-form';
import { fieldProps, Pair } from '../../entities/checkout-form/form-section';
import {
  errorsOfIssues,
  initialValues,
  type Errors,
} from '../../entities/checkout-form/form-values';
import { ChangeDialog, type DialogProps } from './change-dialog';
import { useSubscriptionChange } from './use-subscription-change';
import { validatedFields } from './validated-fields';

export function RecipientDialog({ subscription, onClose }: DialogProps): ReactNode {
  const { api } = useHost();
  const holder = useCustomer();
  const change = useSubscriptionChange(subscription, onClose);
  const { id, customer: current } = subscription;
  const [isHolder, setHolder] = useState(current?.is_account_holder ?? true);
  const [values, setValues] = useState({ ...initialValues(null, []), ...(!isHolder && current) });
  const [errors, setErrors] = useState<Errors>({});
  const { data: typed, error } = recipientSchema.safeParse(values);
  const found = errorsOfIssues(error?.issues);

  const fields = validatedFields([values, setValues], [errors, setErrors], found);

  function submit(form: HTMLFormElement): unknown {
    const customer = isHolder ? null : typed;
    if (customer !== undefined)
      return change.run(
        () => api.call(changeSubscription, { params: { id }, body: { customer } }),
        t('The recipient is changed'),
      );
    setErrors(found);
    return focusFirstError(form, found);
  }

  return (
    <ChangeDialog
      title={t('Change the recipient')}
      change={change}
      onClose={onClose}
      onSubmit={submit}
    >
      <RadioGroup legend={t('Recipient')} hideLegend>
        <RadioCard
          name="recipient"
          label={t('Me')}
          hint={rich('{name}, {phone}. Follows your profile', {
            name: (
              <bdi>
                {holder?.first_name} {holder?.last_name}
              </bdi>
            ),
            phone: <bdi>{holder?.phone_number}</bdi>,
          })}
          checked={isHolder}
          onChange={() => setHolder(true)}
        />
        <RadioCard
          name="recipient"
          label={t('Somebody else')}
          hint={t('Email still comes to you')}
          checked={!isHolder}
          onChange={() => setHolder(false)}
        />
      </RadioGroup>
      {!isHolder && (
        <>
          <Pair>
            <TextField label={t('First name')} required {...fieldProps(fields, 'first_name')} />
            <TextField label={t('Last name')} required {...fieldProps(fields, 'last_name')} />
          </Pair>
          <TextField
            label={t('Phone number')}
            required
            type="tel"
            dir="ltr"
            hint={t('Such as 050 123 4567')}
            {...fieldProps(fields, 'phone_number')}
          />
        </>
      )}
    </ChangeDialog>
  );
}
