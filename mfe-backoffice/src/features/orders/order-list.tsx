import { listOrderReferences } from '@afiya/contracts/backoffice/bulk-orders';
import { MAX_SELECTED_ORDERS, type ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { EndpointInput } from '@afiya/contracts/common/endpoint';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { ApiError, useHost } from '@afiya/platform';
import { bagIcon, Button, EmptyState, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { OrderRow } from '../../entities/order/order-row';
import { FAULT } from '../../shared/forms/form-problem';
import { MutedText, Surface } from '../../shared/layout/panel';
import { List } from '../../shared/lists/list';
import { RowCheckbox, SelectionHead } from '../../shared/lists/row-checkbox';
import { useCan } from '../../shared/use-can';
import { BULK_STEPS, BulkStatusDialog, type BulkStep } from './bulk-dialog';
import { PapersDialog } from './papers-dialog';

/** Tight, so that they share one row on a phone. */
const Steps = styled(Row)({ '&& button': { paddingInline: 12 } });

const WHEN_DONE = {
  to_send: 'Nothing is waiting to be sent',
  pickups: 'Nobody is coming to collect',
  returns: 'No return is open',
  payment_problems: 'No payment is stuck',
};

interface Props {
  data: ManagedOrder[];
  meta: PageMeta;
  filter: EndpointInput<typeof listOrderReferences>['query'];
}

/** A selection outlasts its orders' moves, so that the same ones can be packed, printed and dispatched. */
export function OrderList({ data, meta, filter }: Props): ReactNode {
  const { api, toast } = useHost();
  const isManager = useCan('manager');
  const [chosen, setChosen] = useState<string[]>([]);
  const [open, setOpen] = useState<BulkStep | 'papers' | null>(null);
  const shown = data.map((order) => order.reference_number);
  const isPageChosen = shown.length > 0 && shown.every((reference) => chosen.includes(reference));
  const choose = (references: string[], isOn: boolean) => {
    const others = chosen.filter((reference) => !references.includes(reference));
    setChosen((isOn ? [...others, ...references] : others).slice(0, MAX_SELECTED_ORDERS));
  };

  async function chooseAll(): Promise<void> {
    await api.call(listOrderReferences, { query: filter }).then(
      ({ data: references }) => setChosen(references),
      (error: unknown) =>
        toast.show({ type: 'danger', message: error instanceof ApiError ? error.message : FAULT }),
    );
  }

  const hasPickups = data.some(
    (order) => order.delivery_method === 'pickup' && chosen.includes(order.reference_number),
  );
  const steps: BulkStep[] = [
    'packed',
    'dispatched',
    ...(hasPickups ? ['ready_for_pickup' as const] : []),
    ...(isManager ? ['delivered' as const] : []),
  ];
  const most = Math.min(meta.total, MAX_SELECTED_ORDERS);
  const head = (
    <SelectionHead spread gap={8}>
      <Row gap={12}>
        <RowCheckbox>
          <input
            type="checkbox"
            aria-label="Select this page"
            checked={isPageChosen}
            onChange={({ target }) => (target.checked ? choose(shown, true) : setChosen([]))}
          />
          <MutedText role="status">
            {chosen.length > 0 ? `${chosen.length} selected` : 'Select this page'}
          </MutedText>
        </RowCheckbox>
        {most > Math.max(shown.length, chosen.length) && (
          <Button variant="quiet" size="sm" onClick={chooseAll}>
            Select {most < meta.total ? 'the first' : 'all'} {most}
          </Button>
        )}
        {chosen.length > 0 && (
          <Button variant="quiet" size="sm" onClick={() => setChosen([])}>
            Clear
          </Button>
        )}
      </Row>
      {chosen.length > 0 && (
        <Steps gap={6} role="group" aria-label="The selected orders">
          <Button variant="secondary" size="sm" onClick={() => setOpen('papers')}>
            Papers
          </Button>
          {steps.map((step) => (
            <Button key={step} size="sm" onClick={() => setOpen(step)}>
              {BULK_STEPS[step].verb}
            </Button>
          ))}
        </Steps>
      )}
    </SelectionHead>
  );

  return (
    <>
      {meta.total === 0 && chosen.length > 0 && <Surface>{head}</Surface>}
      <List
        meta={meta}
        noun="order"
        head={head}
        whenDone={WHEN_DONE}
        empty={
          <EmptyState title="No orders yet" icon={bagIcon}>
            The first one will show here, and on Today.
          </EmptyState>
        }
      >
        {data.map((order) => {
          const { reference_number: reference } = order;
          return (
            <OrderRow
              key={reference}
              order={order}
              selection={{
                isChosen: chosen.includes(reference),
                onChoose: (isOn) => choose([reference], isOn),
              }}
            />
          );
        })}
      </List>
      {open === 'papers' && <PapersDialog references={chosen} onClose={() => setOpen(null)} />}
      {open && open !== 'papers' && (
        <BulkStatusDialog references={chosen} status={open} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
