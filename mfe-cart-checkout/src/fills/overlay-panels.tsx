import { useHost } from '@afiya/platform';
import type { ReactNode } from 'react';
import { showPanel, type Panel } from '../entities/cart/cart-slices';
import { AddedDialog } from '../features/add-to-cart/added-dialog';
import { VariantPicker } from '../features/add-to-cart/variant-picker';
import { CartDrawer } from '../features/cart-drawer/cart-drawer';

export function OpenPanel({ panel }: { panel: Panel }): ReactNode {
  const { store } = useHost();
  const close = () => showPanel(store, null);
  if (panel.kind === 'drawer') return <CartDrawer onClose={close} />;
  if (panel.kind === 'picker') return <VariantPicker offer={panel.offer} onClose={close} />;
  return (
    <AddedDialog
      variantId={panel.variantId}
      onClose={close}
      onViewCart={() => showPanel(store, { kind: 'drawer' })}
    />
  );
}
