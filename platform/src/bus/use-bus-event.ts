import type { BusEvent } from '@afiya/contracts/common/channels';
import { useEffect, useEffectEvent } from 'react';
import { useHost } from '../host/context';

/** Listens for as long as the component is mounted. */
export function useBusEvent<Payload>(
  event: BusEvent<Payload>,
  listener: (payload: Payload) => unknown,
): void {
  const { bus } = useHost();
  const latest = useEffectEvent(listener);
  useEffect(() => bus.on(event, (payload) => latest(payload)), [bus, event]);
}
