import { useHost, useSlice } from '@afiya/platform';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { toastFailure } from '../entities/cart/cart-queue';
import { panelSlice, showPanel } from '../entities/cart/cart-slices';
import { useCartSync } from '../features/cart-sync/use-cart-sync';
import { usePromoLink } from '../features/promo-link/use-promo-link';
import type * as Panels from './overlay-panels';

export function Fill(): ReactNode {
  const host = useHost();
  const panel = useSlice(panelSlice);
  const { pathname } = useLocation();
  const [panels, setPanels] = useState<typeof Panels>();
  useCartSync();
  usePromoLink();

  useEffect(() => () => showPanel(host.store, null), [host, pathname]);

  // Not `React.lazy`: a script that failed to load would unmount this fill, and the cart would stop
  // syncing.
  useEffect(() => {
    if (!panel) return;
    import('./overlay-panels').then(setPanels, (error: unknown) => {
      showPanel(host.store, null);
      toastFailure(host, error);
    });
  }, [host, panel]);

  return panel && panels && <panels.OpenPanel panel={panel} />;
}
