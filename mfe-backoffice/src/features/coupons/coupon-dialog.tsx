import { MAX_BATCH_NAME } from '@afiya/contracts/backoffice/coupon-limits';
import {
  checkCoupon,
  createCoupon,
  updateCoupon,
  type ManagedCoupon,
} from '@afiya/contracts/backoffice/coupons';
import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { Checkbox, SelectField, Stack, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import type { ListOptions } from '../../entities/collection/load-list-options';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { Fields, FormDialog } from '../../shared/forms/form';
import { useStoredDraft } from '../../shared/forms/form-drafts';
import { missing, readCount } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';
import { ScopeFields, scopeOf } from './coupon-scope';
import { termsOf, type Kind } from './coupon-values';
import { DayFields } from './day-fields';
import { Remarks } from './remarks';

interface Props {
  coupon?: ManagedCoupon;
  isBatch?: boolean;
  options: ListOptions;
  onClose(): void;
}

function kindOf(coupon?: ManagedCoupon): Kind {
  if (coupon?.amount_off) return 'amount_off';
  return coupon && !coupon.percent_off ? 'free_delivery' : 'percent_off';
}

export function CouponDialog({
  coupon,
  isBatch = Boolean(coupon?.batch_size),
  options,
  onClose,
}: Props): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [kind, setKind] = useState(kindOf(coupon));
  const [scope, setScope] = useState(scopeOf(coupon));
  useStoredDraft(`scope ${coupon?.code ?? ''}`, () => scope, setScope);
  const isPercent = kind === 'percent_off';

  const form = useForm(async ({ code = '', batch_size: size, ...values }) => {
    const batch_size =
      isBatch && !coupon
        ? (readCount('batch_size', size) ?? missing('batch_size', 'Say how many codes to make'))
        : undefined;
    const terms = termsOf(kind, scope, values);
    const { data } = coupon
      ? await api.call(updateCoupon, { params: { code: coupon.code }, body: terms })
      : await api
          .call(createCoupon, { body: { code, batch_size, ...terms } }, { attempt: 'new code' })
          .catch(
            ifAlreadyCreated(
              createCoupon,
              ({ data: first }) =>
                `An earlier try went through, and created ${first.code} as it was typed then. Nothing more is saved: edit that code in the list, or create another.`,
            ),
          );
    await done(
      batch_size ? `The codes of ${data.code} are ready to export` : `${data.code} is saved`,
    );
    onClose();
  });

  return (
    <FormDialog
      title={coupon?.code ?? (isBatch ? 'Single-use codes' : 'New code')}
      state={form}
      submit={coupon ? 'Save' : isBatch ? 'Generate codes' : 'Create code'}
      onClose={onClose}
    >
      {!coupon && (
        <Fields least={150}>
          <TextField
            label={isBatch ? 'Name' : 'Code'}
            placeholder={isBatch ? 'FLYER' : 'RAMADAN15'}
            hint={isBatch && 'Each code starts with it.'}
            autoCapitalize="characters"
            maxLength={isBatch ? MAX_BATCH_NAME : MAX_CODE_LENGTH}
            data-autofocus
            {...form.field('code')}
          />
          {isBatch && (
            <TextField
              label="How many"
              hint="Up to 10,000."
              inputMode="numeric"
              {...form.field('batch_size')}
            />
          )}
        </Fields>
      )}
      <Fields least={150}>
        <SelectField
          label="Takes off"
          value={kind}
          onChange={({ target }) => {
            setKind(target.value as Kind);
            form.clear(kind);
          }}
        >
          <option value="percent_off">A percentage</option>
          <option value="amount_off">An amount</option>
          <option value="free_delivery">Only the delivery fee</option>
        </SelectField>
        {kind !== 'free_delivery' && (
          <TextField
            // A field for each kind, since 25 dirhams are not 25 percent.
            key={kind}
            label={isPercent ? 'Percent off' : 'Amount off (AED)'}
            inputMode="decimal"
            defaultValue={(isPercent ? coupon?.percent_off : coupon?.amount_off?.amount) ?? ''}
            {...form.field(kind)}
          />
        )}
      </Fields>
      <Fields least={130}>
        <TextField
          label="Smallest cart (AED)"
          placeholder="Any"
          inputMode="decimal"
          defaultValue={coupon?.min_total?.amount}
          {...form.field('min_total')}
        />
        {!isBatch && (
          <TextField
            label="Uses in all"
            placeholder="No limit"
            inputMode="numeric"
            defaultValue={coupon?.max_uses ?? ''}
            {...form.field('max_uses')}
          />
        )}
        <TextField
          label="Uses per customer"
          placeholder="No limit"
          inputMode="numeric"
          defaultValue={coupon?.max_uses_per_customer ?? ''}
          {...form.field('max_uses_per_customer')}
        />
      </Fields>
      <DayFields form={form} saved={coupon} />
      <ScopeFields form={form} scope={scope} options={options} onChange={setScope} />
      <Stack gap={12}>
        {kind !== 'free_delivery' && (
          <Checkbox
            name="free_delivery"
            label="Free delivery too"
            defaultChecked={coupon?.free_delivery}
          />
        )}
        <Checkbox
          name="first_order_only"
          label="First order only"
          defaultChecked={coupon?.first_order_only}
        />
        <Checkbox
          name="excludes_reduced"
          label="Not on reduced items"
          defaultChecked={coupon?.excludes_reduced}
        />
        {!isBatch && (
          <Checkbox
            name="featured"
            label="Offer it to every shopper"
            defaultChecked={coupon?.featured}
          />
        )}
        {coupon && (
          <Checkbox
            name="paused"
            label="Pause it: no cart can use it"
            defaultChecked={coupon.state === 'paused'}
          />
        )}
      </Stack>
      <Remarks
        held={scope}
        ask={(client, values, signal) =>
          client.call(checkCoupon, { body: termsOf(kind, scope, values) }, { signal })
        }
      />
    </FormDialog>
  );
}
