import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { COUNTRY, EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useCustomer } from '@afiya/platform';
import {
  Badge,
  Checkbox,
  joinParts,
  RadioCard,
  RadioGroup,
  SelectField,
  t,
  TextField,
} from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { Fields } from './checkout-form';
import { fieldProps, Pair } from './form-section';
import { NEW_ADDRESS, savedAddressIn } from './form-values';

export function AddressFields({
  form,
  book,
  notice,
}: {
  form: Fields;
  book: SavedAddress[];
  notice: ReactNode;
}): ReactNode {
  const customer = useCustomer();
  const saved = savedAddressIn(form.values, book);
  const choice = (value: string) => ({
    name: 'saved_address',
    value,
    checked: value === String(saved?.id ?? NEW_ADDRESS),
    onChange: () => form.set('saved_address', value),
  });

  return (
    <>
      {book.length > 0 && (
        <RadioGroup legend={t('Deliver to')}>
          {book.map(({ id, building, street, area, emirate, is_default }) => (
            <RadioCard
              key={id}
              label={<bdi>{joinParts([buildingOf({ building }), street])}</bdi>}
              hint={<bdi>{joinParts([area, t(emirate)])}</bdi>}
              aside={is_default && <Badge>{t('Default')}</Badge>}
              {...choice(String(id))}
            />
          ))}
          <RadioCard label={t('Somewhere else')} {...choice(NEW_ADDRESS)} />
        </RadioGroup>
      )}
      {!saved && (
        <Pair>
          <TextField
            label={t('Country')}
            value={t(COUNTRY)}
            readOnly
            autoComplete="shipping country-name"
          />
          <SelectField
            label={t('Emirate')}
            required
            autoComplete="shipping address-level1"
            {...fieldProps(form, 'emirate')}
          >
            <option value="">{t('Choose an emirate')}</option>
            {EMIRATES.map((emirate) => (
              <option key={emirate} value={emirate}>
                {t(emirate)}
              </option>
            ))}
          </SelectField>
        </Pair>
      )}
      {notice}
      {!saved && (
        <>
          <Pair>
            <TextField
              label={t('Area')}
              required
              autoComplete="shipping address-level2"
              {...fieldProps(form, 'area')}
            />
            <TextField
              label={t('Address')}
              required
              autoComplete="shipping address-line1"
              placeholder={t('Street name and number')}
              {...fieldProps(form, 'street')}
            />
            <TextField
              label={t('Building')}
              required
              autoComplete="shipping address-line2"
              placeholder={t('Building or villa, and flat')}
              {...fieldProps(form, 'building')}
            />
            <TextField
              label={t('Nearest landmark')}
              optional
              autoComplete="shipping address-line3"
              {...fieldProps(form, 'nearest_landmark')}
            />
          </Pair>
          {customer && (
            <Checkbox
              label={t('Save this address to my account')}
              name="save_address"
              checked={Boolean(form.values.save_address)}
              onChange={({ target }) => form.set('save_address', target.checked ? 'on' : '')}
            />
          )}
        </>
      )}
    </>
  );
}
