import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { COUNTRY, EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useCustomer } from '@afiya/platform';
import { Badge, Checkbox, RadioCard, RadioGroup, SelectField, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { NEW_ADDRESS, savedAddressIn } from './form-values';
import { Pair, fieldProps } from './form-section';
import type { Fields } from './checkout-form';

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
        <RadioGroup legend="Deliver to">
          {book.map(({ id, building, street, area, emirate, is_default }) => (
            <RadioCard
              key={id}
              label={
                <bdi>
                  {building}, {street}
                </bdi>
              }
              hint={
                <bdi>
                  {area}, {emirate}
                </bdi>
              }
              aside={is_default && <Badge>Default</Badge>}
              {...choice(String(id))}
            />
          ))}
          <RadioCard label="Somewhere else" {...choice(NEW_ADDRESS)} />
        </RadioGroup>
      )}
      {!saved && (
        <Pair>
          <TextField
            label="Country"
            value={COUNTRY}
            readOnly
            autoComplete="shipping country-name"
          />
          <SelectField
            label="Emirate"
            required
            autoComplete="shipping address-level1"
            {...fieldProps(form, 'emirate')}
          >
            <option value="">Choose an emirate</option>
            {EMIRATES.map((emirate) => (
              <option key={emirate}>{emirate}</option>
            ))}
          </SelectField>
        </Pair>
      )}
      {notice}
      {!saved && (
        <>
          <Pair>
            <TextField
              label="Area"
              required
              autoComplete="shipping address-level2"
              {...fieldProps(form, 'area')}
            />
            <TextField
              label="Address"
              required
              autoComplete="shipping address-line1"
              placeholder="Street name and number"
              {...fieldProps(form, 'street')}
            />
            <TextField
              label="Building"
              required
              autoComplete="shipping address-line2"
              placeholder="Building or villa, and flat"
              {...fieldProps(form, 'building')}
            />
            <TextField
              label="Nearest landmark"
              optional
              autoComplete="shipping address-line3"
              {...fieldProps(form, 'nearest_landmark')}
            />
          </Pair>
          {customer && (
            <Checkbox
              label="Save this address to my account"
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
