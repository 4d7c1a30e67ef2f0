import type { PageProps } from '@afiya/platform';
import { Button, ButtonLink, EmptyState, tagIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { CouponDialog } from '../../features/coupons/coupon-dialog';
import { CouponRow } from '../../features/coupons/coupon-row';
import { useDialog } from '../../shared/forms/form-drafts';
import { Screen } from '../../features/screen/screen';
import { GIFTS } from '../../shared/layout/admin-sections';
import { Search } from '../../shared/lists/list-filters';
import { List } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { data, meta, options } }: PageProps<typeof loader>): ReactNode {
  const [isAdding, setAdding] = useDialog('new code');
  const [isGenerating, setGenerating] = useDialog('new batch');
  return (
    <Screen
      title="Coupons"
      narrow
      actions={
        <>
          <ButtonLink to={GIFTS} variant="secondary" size="sm">
            Gifts
          </ButtonLink>
          <Button variant="secondary" size="sm" onClick={() => setGenerating(true)}>
            Single-use codes
          </Button>
          <Button size="sm" onClick={() => setAdding(true)}>
            New code
          </Button>
        </>
      }
    >
      <Search label="Find a code" />
      <List
        meta={meta}
        noun="code"
        empty={
          <EmptyState title="No codes yet" icon={tagIcon}>
            A code takes a percentage or an amount off the goods in a cart, or makes its delivery
            free.
          </EmptyState>
        }
      >
        {data.map((coupon) => (
          <CouponRow key={coupon.code} coupon={coupon} options={options} />
        ))}
      </List>
      {isAdding && <CouponDialog options={options} onClose={() => setAdding(false)} />}
      {isGenerating && (
        <CouponDialog isBatch options={options} onClose={() => setGenerating(false)} />
      )}
    </Screen>
  );
}
