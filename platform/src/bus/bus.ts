import type { BusEvent } from '@afiya/contracts/common/channels';

export interface Bus {
  /** Calls the listeners at once. One listener's error stops no other, nor the emitter. */
  emit<Payload>(event: BusEvent<Payload>, payload: NoInfer<Payload>): void;
  /** Returns the function that stops listening. Past events are not replayed. */
  on<Payload>(event: BusEvent<Payload>, listener: (payload: Payload) => unknown): () => void;
  /**
   * Like `on`, but starts with the recent events that this remote has not yet followed. A fill
   * hydrates after its page, so this is how it hears what the page reported on arrival.
   */
  follow<Payload>(event: BusEvent<Payload>, listener: (payload: Payload) => unknown): () => void;
}

const RECENT_EVENTS = 20;

interface Emitted {
  readonly name: string;
  readonly payload: unknown;
  readonly followers: Set<string>;
}

type Listener = (emitted: Emitted) => void;

/** One bus, seen by each owner through its own view, which emits only that owner's events. */
export function createBus(report: (error: unknown, owner: string) => void): (owner: string) => Bus {
  // By name, since every remote bundles its own copy of an event's definition.
  const listeners = new Map<string, Set<Listener>>();
  let recent: Emitted[] = [];

  return (owner) => {
    function listen(
      name: string,
      listener: (payload: never) => unknown,
      follows: boolean,
    ): () => void {
      const guarded: Listener = ({ payload, followers }) => {
        if (follows) followers.add(owner);
        new Promise((resolve) => resolve(listener(payload as never))).catch((error: unknown) =>
          report(error, owner),
        );
      };
      const ofEvent = listeners.get(name) ?? new Set();
      listeners.set(name, ofEvent.add(guarded));
      if (follows)
        recent.filter((past) => past.name === name && !past.followers.has(owner)).forEach(guarded);
      return () => void ofEvent.delete(guarded);
    }

    return {
      emit(event, payload) {
        if (event.owner !== owner) {
          throw new Error(`${owner} cannot emit ${event.name}, which belongs to ${event.owner}`);
        }
        const emitted = { name: event.name, payload, followers: new Set<string>() };
        recent = [...recent, emitted].slice(-RECENT_EVENTS);
        for (const listener of [...(listeners.get(event.name) ?? [])]) listener(emitted);
      },
      on: ({ name }, listener) => listen(name, listener, false),
      follow: ({ name }, listener) => listen(name, listener, true),
    };
  };
}
