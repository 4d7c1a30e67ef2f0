import {
  listAllOrders,
  MAX_SELECTED_ORDERS,
  type ManagedOrder,
} from '@afiya/contracts/backoffice/orders';
import { MAX_PER_PAGE } from '@afiya/contracts/common/paging';
import { useHost, type ApiClient } from '@afiya/platform';
import { Button, EmptyState, useHydrated } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { packReferences } from '../../entities/order/reference-list';
import { PackingSlip } from '../../features/papers/packing-slip';
import { PaperPage, PaperTools } from '../../features/papers/paper';
import { PickList } from '../../features/papers/pick-list';
import { MAIN_ID, ScreenTitle } from '../../features/screen/screen';
import { printerIcon } from '../../shared/icons';
import { ORDERS } from '../../shared/layout/admin-sections';
import { useQuote } from '../../shared/use-quote';

async function readOrders(
  api: ApiClient,
  packed: string,
  signal: AbortSignal,
): Promise<ManagedOrder[]> {
  const all = packed.split('.').slice(0, MAX_SELECTED_ORDERS);
  const orders: ManagedOrder[] = [];
  for (let at = 0; at < all.length; at += MAX_PER_PAGE) {
    const query = {
      references: all.slice(at, at + MAX_PER_PAGE).join('.'),
      per_page: MAX_PER_PAGE,
    };
    orders.push(...(await api.call(listAllOrders, { query }, { signal })).data);
  }
  const placeOf = (order: ManagedOrder) => all.indexOf(packReferences([order.reference_number]));
  return orders.sort((a, b) => placeOf(a) - placeOf(b));
}

/** The orders are named after the `#`, and read in the browser: hundreds of slips are no work for a renderer. */
export function Page(): ReactNode {
  const { api } = useHost();
  const { hash } = useLocation();
  const isHydrated = useHydrated();
  const [round, setRound] = useState(0);
  const packed = (isHydrated && hash.slice(1)) || null;
  const {
    answer: orders,
    refusal,
    isStale,
  } = useQuote(packed, (list, signal) => readOrders(api, list, signal), round);

  function body(): ReactNode {
    if (!isHydrated || isStale)
      return <EmptyState title="Reading the orders…" icon={printerIcon} />;
    if (refusal)
      return (
        <EmptyState
          title="The orders could not be read"
          icon={printerIcon}
          action={<Button onClick={() => setRound(round + 1)}>Try again</Button>}
        >
          {refusal}
        </EmptyState>
      );
    if (!orders?.length)
      return (
        <EmptyState title="Nothing to print" icon={printerIcon}>
          Select some orders, and choose Pick list and slips.
        </EmptyState>
      );
    return (
      <>
        <PickList orders={orders} />
        {orders.map((order) => (
          <PackingSlip key={order.reference_number} order={order} heading="h2" />
        ))}
      </>
    );
  }

  return (
    <PaperPage id={MAIN_ID} tabIndex={-1}>
      <ScreenTitle>Pick list and slips</ScreenTitle>
      <PaperTools back={{ to: ORDERS, label: 'Orders' }} canPrint={Boolean(orders?.length)} />
      {body()}
    </PaperPage>
  );
}
