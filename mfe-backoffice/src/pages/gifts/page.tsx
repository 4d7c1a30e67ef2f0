import type { PageProps } from '@afiya/platform';
import { bagIcon, Button, EmptyState } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { GiftDialog } from '../../features/coupons/gift-dialog';
import { GiftRow } from '../../features/coupons/gift-row';
import { Screen } from '../../features/screen/screen';
import { useDialog } from '../../shared/forms/form-drafts';
import { COUPONS } from '../../shared/layout/admin-sections';
import { Surface } from '../../shared/layout/panel';
import { Rows } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { data } }: PageProps<typeof loader>): ReactNode {
  const [isAdding, setAdding] = useDialog('new gift');
  return (
    <Screen
      title="Free gifts"
      lead="A cart gets one gift: that of the highest total it reaches, while stock lasts."
      back={{ to: COUPONS, label: 'Coupons' }}
      narrow
      actions={
        <Button size="sm" onClick={() => setAdding(true)}>
          New gift
        </Button>
      }
    >
      <Surface>
        {data.length > 0 ? (
          <Rows aria-label="Gifts">
            {data.map((gift) => (
              <GiftRow key={gift.id} gift={gift} />
            ))}
          </Rows>
        ) : (
          <EmptyState title="No gifts yet" icon={bagIcon}>
            Choose a product and a total. Carts add it by themselves, and say how much more earns
            it.
          </EmptyState>
        )}
      </Surface>
      {isAdding && <GiftDialog onClose={() => setAdding(false)} />}
    </Screen>
  );
}
