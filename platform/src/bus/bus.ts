import type { BusEvent } from '@afiya/contracts/common/channels';

export interface Bus {
  /** Calls the listeners at once. One listener's error stops no other, nor the emitter. */
  emit<Payload>(event: BusEvent<Payload>, payload: NoInfer<Payload>): void;
  /** Returns the function that stops listening. Past events are not replayed. */
  on<Payload>(event: BusEvent<Payload>, listener: (payload: Payload) => unknown): () => void;
}

type Listener = (payload: unknown) => void;

/** One bus, seen by each owner through its own view, which emits only that owner's events. */
export function createBus(report: (error: unknown, owner: string) => void): (owner: string) => Bus {
  // By name, since every remote bundles its own copy of an event's definition.
  const listeners = new Map<string, Set<Listener>>();

  return (owner) => ({
    emit(event, payload) {
      if (event.owner !== owner) {
        throw new Error(`${owner} cannot emit ${event.name}, which belongs to ${event.owner}`);
      }
      for (const listener of [...(listeners.get(event.name) ?? [])]) listener(payload);
    },
    on(event, listener) {
      const guarded: Listener = (payload) => {
        new Promise((resolve) => resolve(listener(payload as never))).catch((error: unknown) =>
          report(error, owner),
        );
      };
      const ofEvent = listeners.get(event.name) ?? new Set();
      listeners.set(event.name, ofEvent.add(guarded));
      return () => void ofEvent.delete(guarded);
    },
  });
}
