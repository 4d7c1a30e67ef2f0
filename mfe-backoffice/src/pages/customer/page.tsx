import type { PageProps } from '@afiya/platform';
import { ButtonLink, formatAed, Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BlockCashButton } from '../../entities/customer/block-cash-button';
import { nameOf } from '../../entities/customer/customer-name';
import { PastOrderRow } from '../../entities/order/past-order-row';
import { SubscriptionRow } from '../../entities/subscription/subscription-row';
import { AddressesPanel, ContactPanel } from '../../features/customers/customer-panels';
import { NotesPanel } from '../../features/customers/notes-panel';
import { Screen } from '../../features/screen/screen';
import { formatCount, shortDate } from '../../shared/formatting';
import { CUSTOMERS, NEW_ORDER } from '../../shared/layout/admin-sections';
import { KeyFigures } from '../../shared/layout/key-figures';
import { Columns, Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Pager, Rows } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({
  data: { customer, orders, subscriptions },
}: PageProps<typeof loader>): ReactNode {
  const { account, first_order_at: first, last_order_at: last } = customer;
  const standing = account ? `Registered ${shortDate(account.registered_at)}` : 'A guest';
  return (
    <Screen
      title={nameOf(customer)}
      back={{ to: CUSTOMERS, label: 'Customers' }}
      lead={first ? `${standing} · First order ${shortDate(first)}` : standing}
      actions={
        <>
          <ButtonLink to={`${NEW_ORDER}?customer=${encodeURIComponent(customer.key)}`} size="sm">
            New order
          </ButtonLink>
          <BlockCashButton email={customer.email} phone={customer.phone_number} />
        </>
      }
    >
      <KeyFigures
        of={[
          { label: 'Spent, after refunds', value: formatAed(customer.spent.amount) },
          { label: 'Orders', value: formatCount(customer.orders_count) },
          { label: 'Average order', value: formatAed(customer.average_order.amount) },
          { label: 'Last order', value: last ? shortDate(last) : 'None yet' },
        ]}
      />
      <Columns>
        <Stack>
          <NotesPanel customer={customer} />
          {subscriptions.length > 0 && (
            <Panel title="Subscriptions" flush>
              <Rows>
                {subscriptions.map((each) => (
                  <SubscriptionRow
                    key={each.id}
                    subscription={each}
                    title={`Subscription ${each.id}`}
                  />
                ))}
              </Rows>
            </Panel>
          )}
          <Panel title="Orders" flush>
            {orders.data.length > 0 ? (
              <Rows>
                {orders.data.map((order) => (
                  <PastOrderRow key={order.reference_number} order={order} />
                ))}
              </Rows>
            ) : (
              <Inset>
                <MutedText>They have not ordered yet.</MutedText>
              </Inset>
            )}
          </Panel>
          {orders.meta.last_page > 1 && <Pager meta={orders.meta} noun="order" />}
        </Stack>
        <Stack>
          <ContactPanel customer={customer} />
          <AddressesPanel addresses={customer.addresses} />
        </Stack>
      </Columns>
    </Screen>
  );
}
