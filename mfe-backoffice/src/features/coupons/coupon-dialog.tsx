import {
  createCoupon,
  updateCoupon,
  type ManagedCoupon,
} from '@afiya/contracts/backoffice/coupons';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { Checkbox, SelectField, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { Fields, FormDialog } from '../../shared/forms/form';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { readAmount, readCount, readPercent, fieldError } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';

export function CouponDialog({
  coupon,
  onClose,
}: {
  coupon?: ManagedCoupon;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [kind, setKind] = useState(coupon?.amount_off ? 'amount_off' : 'percent_off');
  const isPercent = kind === 'percent_off';

  const form = useForm(async ({ code = '', ...values }) => {
    const off = (isPercent ? readPercent : readAmount)(kind, values[kind]);
    if (!off) throw fieldError(kind, 'Say how much the code takes off');
    const terms = {
      [kind]: off,
      min_total: readAmount('min_total', values.min_total),
      max_uses: readCount('max_uses', values.max_uses),
      starts_on: values.starts_on || null,
      ends_on: values.ends_on || null,
      featured: Boolean(values.featured),
      paused: Boolean(values.paused),
    };
    const { data } = coupon
      ? await api.call(updateCoupon, { params: { code: coupon.code }, body: terms })
      : await api
          .call(createCoupon, { body: { code, ...terms } }, { attempt: 'new code' })
          .catch(
            ifAlreadyCreated(
              createCoupon,
              ({ data: first }) =>
                `An earlier try went through, and created ${first.code} as it was typed then. Nothing more is saved: edit that code in the list, or create another.`,
            ),
          );
    await done(`${data.code} is saved`);
    onClose();
  });

  return (
    <FormDialog
      title={coupon?.code ?? 'New code'}
      state={form}
      submit={coupon ? 'Save' : 'Create code'}
      onClose={onClose}
    >
      {!coupon && (
        <TextField
          label="Code"
          placeholder="RAMADAN15"
          autoCapitalize="characters"
          maxLength={MAX_CODE_LENGTH}
          data-autofocus
          {...form.field('code')}
        />
      )}
      <Fields least={150}>
        <SelectField
          label="Takes off"
          value={kind}
          onChange={({ target }) => {
            setKind(target.value);
            form.clear(kind);
          }}
        >
          <option value="percent_off">A percentage</option>
          <option value="amount_off">An amount</option>
        </SelectField>
        <TextField
          // A field for each kind, since 25 dirhams are not 25 percent.
          key={kind}
          label={isPercent ? 'Percent off' : 'Amount off (AED)'}
          inputMode="decimal"
          defaultValue={(isPercent ? coupon?.percent_off : coupon?.amount_off?.amount) ?? ''}
          {...form.field(kind)}
        />
      </Fields>
      <Fields least={150}>
        <TextField
          label="Smallest cart (AED)"
          placeholder="Any"
          inputMode="decimal"
          defaultValue={coupon?.min_total?.amount}
          {...form.field('min_total')}
        />
        <TextField
          label="Uses in all"
          placeholder="No limit"
          inputMode="numeric"
          defaultValue={coupon?.max_uses ?? ''}
          {...form.field('max_uses')}
        />
      </Fields>
      <Fields least={150}>
        <TextField
          label="First day"
          optional
          type="date"
          defaultValue={coupon?.starts_on ?? ''}
          onChange={() => form.clear('ends_on')}
          {...form.field('starts_on')}
        />
        <TextField
          label="Last day"
          optional
          type="date"
          defaultValue={coupon?.ends_on ?? ''}
          {...form.field('ends_on')}
        />
      </Fields>
      <Checkbox
        name="featured"
        label="Offer it to every shopper"
        defaultChecked={coupon?.featured}
      />
      {coupon && (
        <Checkbox
          name="paused"
          label="Pause it: no cart can use it"
          defaultChecked={coupon.state === 'paused'}
        />
      )}
    </FormDialog>
  );
}
