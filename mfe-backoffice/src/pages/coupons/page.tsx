import type { PageProps } from '@afiya/platform';
import { Button, EmptyState, tagIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CouponDialog } from '../../features/coupons/coupon-dialog';
import { CouponRow } from '../../features/coupons/coupon-row';
import { useDialog } from '../../shared/forms/form-drafts';
import { Screen } from '../../features/screen/screen';
import { Search } from '../../shared/lists/list-filters';
import { List } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { data, meta } }: PageProps<typeof loader>): ReactNode {
  const [isAdding, setAdding] = useDialog('new code');
  return (
    <Screen
      title="Coupons"
      narrow
      actions={
        <Button size="sm" onClick={() => setAdding(true)}>
          New code
        </Button>
      }
    >
      <Search label="Find a code" />
      <List
        meta={meta}
        noun="code"
        empty={
          <EmptyState title="No codes yet" icon={tagIcon}>
            A code takes a percentage or an amount off the goods in a cart.
          </EmptyState>
        }
      >
        {data.map((coupon) => (
          <CouponRow key={coupon.code} coupon={coupon} />
        ))}
      </List>
      {isAdding && <CouponDialog onClose={() => setAdding(false)} />}
    </Screen>
  );
}
