import type { PageProps } from '@afiya/platform';
import { EmptyState, userIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CustomerRow } from '../../features/customers/customer-row';
import { Screen } from '../../features/screen/screen';
import { List } from '../../shared/lists/list';
import { Search } from '../../shared/lists/list-filters';
import type { loader } from './loader';

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen title="Customers" lead="Accounts and guests, the most recent first">
      <Search label="Name, e-mail or phone" />
      <List
        meta={meta}
        noun="customer"
        empty={
          <EmptyState title="No customers yet" icon={userIcon}>
            Everyone who orders or opens an account will show here.
          </EmptyState>
        }
      >
        {data.map((customer) => (
          <CustomerRow key={customer.key} customer={customer} />
        ))}
      </List>
    </Screen>
  );
}
