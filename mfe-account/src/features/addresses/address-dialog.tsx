import {
  addAddress,
  updateAddress,
  type AddressEntry,
  type SavedAddress,
} from '@afiya/contracts/account/addresses';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { COUNTRY, EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { isRefusal, useHost } from '@afiya/platform';
import { Checkbox, Dialog, SelectField, t, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';

interface Props {
  /** Absent for a new one. */
  address?: SavedAddress;
  /** The only address, and the present default, cannot stop being the default by themselves. */
  mustBeDefault: boolean;
  onSaved: (book: SavedAddress[]) => void;
  /**
   * Called when an earlier request, whose response was lost, turns out to have saved another
   * address.
   */
  onEarlierSave: (book: SavedAddress[]) => void;
  onClose: () => void;
}

export const formNameOf = (address?: SavedAddress): string => `address ${address?.id ?? 'new'}`;

export function AddressDialog({
  address,
  mustBeDefault,
  onSaved,
  onEarlierSave,
  onClose,
}: Props): ReactNode {
  const { api } = useHost();
  const form = useForm<AddressEntry>(async (values) => {
    const body = { ...values, is_default: Boolean(values.is_default) };
    const { data } = await (address
      ? api.call(updateAddress, { params: { id: address.id }, body })
      : api.call(addAddress, { body }, { attempt: 'add address' }).catch((error: unknown) => {
          const first = isRefusal(error) && addAddress.response.safeParse(error.firstAnswer).data;
          if (first) onEarlierSave(first.data);
          throw error;
        }));
    onSaved(data);
  });

  return (
    <Dialog title={address ? t('Edit address') : t('Add an address')} width={560} onClose={onClose}>
      <Form state={form} draftName={formNameOf(address)}>
        <TextField label={t('Country')} value={t(COUNTRY)} readOnly />
        <FieldPair>
          <SelectField
            {...form.field('emirate')}
            label={t('Emirate')}
            autoComplete="address-level1"
            defaultValue={address?.emirate}
            required
            data-autofocus
          >
            <option value="">{t('Choose an emirate')}</option>
            {EMIRATES.map((emirate) => (
              <option key={emirate} value={emirate}>
                {t(emirate)}
              </option>
            ))}
          </SelectField>
          <TextField
            {...form.field('area')}
            label={t('Area')}
            autoComplete="address-level2"
            defaultValue={address?.area}
            required
          />
        </FieldPair>
        <TextField
          {...form.field('street')}
          label={t('Address')}
          autoComplete="address-line1"
          defaultValue={address?.street}
          required
        />
        <FieldPair>
          <TextField
            {...form.field('building')}
            label={t('Building')}
            autoComplete="address-line2"
            defaultValue={buildingOf(address)}
            required
          />
          <TextField
            {...form.field('nearest_landmark')}
            label={t('Nearest landmark')}
            optional
            defaultValue={address?.nearest_landmark ?? ''}
          />
        </FieldPair>
        <Checkbox
          name="is_default"
          label={t('Set as default')}
          defaultChecked={mustBeDefault}
          disabled={mustBeDefault}
        />
        <Submit state={form} block>
          {t('Save address')}
        </Submit>
      </Form>
    </Dialog>
  );
}
