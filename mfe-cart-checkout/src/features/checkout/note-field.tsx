import { MAX_NOTE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { t, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { CheckoutForm } from '../../entities/checkout-form/checkout-form';
import { fieldProps } from '../../entities/checkout-form/form-section';

export function NoteField({ form }: { form: CheckoutForm }): ReactNode {
  const isPickup = form.method === 'pickup';
  return (
    <TextField
      label={isPickup ? t('Note for the store') : t('Delivery note')}
      optional
      autoComplete="off"
      hint={
        isPickup
          ? t('Such as who will collect it. Up to {most} characters', { most: MAX_NOTE_LENGTH })
          : t('Such as “Call when you arrive”. Up to {most} characters', { most: MAX_NOTE_LENGTH })
      }
      {...fieldProps(form, 'note')}
    />
  );
}
