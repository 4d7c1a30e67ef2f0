import type { EventData, EventType } from '@afiya/contracts/integrations/webhook-events';
import type { Db } from './database/database';

/**
 * Records events with the caller's transaction, so that they go out only if it commits. `describe`
 * gives the data of each, and is called only if somebody subscribes to the type.
 */
export type Publish = <Type extends EventType>(
  tx: Db,
  type: Type,
  describe: () => EventData[Type][] | Promise<EventData[Type][]>,
) => Promise<void>;

/** How a domain tells outside programs of a change, without knowing who listens. */
export interface EventPublisher {
  publish: Publish;
  recordWith(record: Publish): void;
}

export function createEventPublisher(): EventPublisher {
  let record: Publish = () => Promise.reject(new Error('Nothing records events'));
  return {
    publish: (tx, type, describe) => record(tx, type, describe),
    recordWith: (recorder) => void (record = recorder),
  };
}
