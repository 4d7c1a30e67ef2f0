import { correctOrder, quoteCorrection } from '@afiya/contracts/backoffice/corrections';
import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { EndpointInput } from '@afiya/contracts/common/endpoint';
import { useHost } from '@afiya/platform';
import { Notice, SelectField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import type { FormState } from '../../shared/forms/use-form';
import { Totals } from '../../shared/layout/totals';
import { useQuote } from '../../shared/use-quote';
import { useDialogForm } from '../../shared/forms/use-dialog-form';

type Asked = EndpointInput<typeof correctOrder>['body'];

interface Correcting {
  form: FormState;
  /** What the correction comes to, with the choice of how a balance is paid. */
  outcome: ReactNode;
}

/** Quotes what `priced` would change, and saves that with `rest`. */
export function useCorrection(
  order: ManagedOrder,
  onClose: () => void,
  priced: Asked | null,
  rest: (values: Record<string, string>) => Asked = () => ({}),
): Correcting {
  const { api } = useHost();
  const params = { reference: order.reference_number };
  const [collectBy, setCollectBy] = useState<'cash' | 'link'>(
    order.payment.due?.by === 'link' ? 'link' : 'cash',
  );
  const [version] = useState(order.handling.version);
  const [round, setRound] = useState(0);
  const { answer, refusal, isStale } = useQuote(
    priced && { ...priced, collect_by: collectBy },
    (body, signal) => api.call(quoteCorrection, { params, body }, { signal }),
    round,
  );
  const quote = answer?.data;

  const form = useDialogForm(onClose, async (_, values) => {
    // A total that has not been shown yet is refused, and then shown.
    const expected_total = quote?.total.amount ?? order.total.amount;
    const body = { ...priced, ...rest(values), collect_by: collectBy, version, expected_total };
    const { data } = await api
      .call(correctOrder, { params, body }, { attempt: `correct ${params.reference}` })
      .finally(() => setRound(round + 1));
    if (data.handling.version === version && data.payment.due?.by === order.payment.due?.by)
      return 'Nothing was changed';
    return data.customer.email
      ? 'The order is corrected, and the shopper has been told'
      : 'The order is corrected';
  });

  const mayOwe =
    order.payment.status !== 'unpaid' && (quote ? quote.balance.amount > 0 : Boolean(refusal));
  const outcome = (
    <>
      {mayOwe && (
        <SelectField
          label="The balance is paid"
          value={collectBy}
          onChange={({ target }) => setCollectBy(target.value as 'cash' | 'link')}
        >
          <option value="cash">In cash, on delivery</option>
          <option value="link">By card, through a link</option>
        </SelectField>
      )}
      <div aria-live="polite" aria-busy={isStale}>
        {refusal && !form.problem && <Notice tone="warning">{refusal}</Notice>}
        {quote && (
          <Totals
            rows={[
              ['Total before', order.total.amount, 'always'],
              ['New total', quote.total.amount, 'strong'],
              ['Refunded to the shopper', quote.refund.amount],
              ['Still to pay', quote.balance.amount],
            ]}
          />
        )}
      </div>
    </>
  );
  return { form, outcome };
}
