import { hasTags } from '@afiya/contracts/catalog/tags';
import { signedOut } from '@afiya/contracts/shell/session';
import { useBusEvent, useHost, useSettings } from '@afiya/platform';
import { useEffect, useState, type ReactNode } from 'react';
import { trackShopEvents } from '../features/analytics/track-shop-events';
import type * as ConsentModule from '../features/consent/consent';
import { clearViewed } from '../features/recently-viewed/viewed-products';

export function Fill(): ReactNode {
  const { bus } = useHost();
  const needsConsent = hasTags(useSettings());
  const [consent, setConsent] = useState<typeof ConsentModule>();

  useEffect(() => trackShopEvents(bus), [bus]);
  useBusEvent(signedOut, clearViewed);

  useEffect(() => {
    if (needsConsent) import('../features/consent/consent').then(setConsent, () => undefined);
  }, [needsConsent]);

  return consent && <consent.Consent />;
}
