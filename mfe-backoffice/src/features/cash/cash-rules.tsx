import { updateSettings, type EditableSettings } from '@afiya/contracts/backoffice/settings';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { Checkbox, RadioGroup, TextField } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Form, Submit } from '../../shared/forms/form';
import { missing, readAmount } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';

export type CashTerms = Pick<
  EditableSettings,
  'cod_fee' | 'cod_max_total' | 'cod_excluded_emirates'
>;

const Places = styled.div({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(140px,1fr))',
  gap: 8,
});

export function CashRules({ terms }: { terms: CashTerms }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const excluded = terms.cod_excluded_emirates.split(',').map((name) => name.trim());
  const form = useForm(async (values) => {
    const body = {
      cod_fee:
        readAmount('cod_fee', values.cod_fee) ?? missing('cod_fee', 'Enter the fee, or 0 for none'),
      cod_max_total:
        readAmount('cod_max_total', values.cod_max_total) ??
        missing('cod_max_total', 'Enter an amount, or 0 to take no cash'),
      cod_excluded_emirates: EMIRATES.filter((emirate) => !values[emirate]).join(),
    };
    await api.call(updateSettings, { body });
    await done('The rules for cash are saved');
  });
  return (
    <Panel title="Rules">
      <Form state={form} name="rules">
        <TextField
          label="Fee (AED)"
          hint="With VAT. Pickups and subscriptions have none"
          inputMode="decimal"
          defaultValue={terms.cod_fee}
          {...form.field('cod_fee')}
        />
        <TextField
          label="Largest cash order (AED)"
          hint="One shopper can have twice this undelivered. 0 turns cash off"
          inputMode="decimal"
          defaultValue={terms.cod_max_total}
          {...form.field('cod_max_total')}
        />
        <RadioGroup legend="Offered in">
          <Places>
            {EMIRATES.map((emirate) => (
              <Checkbox
                key={emirate}
                name={emirate}
                label={emirate}
                defaultChecked={!excluded.includes(emirate)}
              />
            ))}
          </Places>
        </RadioGroup>
        <Submit state={form} variant="secondary">
          Save the rules
        </Submit>
      </Form>
    </Panel>
  );
}
