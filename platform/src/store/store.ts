import type { Slice } from '@afiya/contracts/common/channels';
import type { StoreApi } from 'zustand/vanilla';

/** Every slice's value by name. The server sends it to the browser as JSON. */
export type State = Readonly<Record<string, unknown>>;

export interface Store {
  read<Value>(slice: Slice<Value>): Value;
  /** Replaces the value. Throws unless the caller owns the slice. */
  write<Value>(slice: Slice<Value>, next: NoInfer<Value> | ((current: Value) => Value)): void;
  /** Returns the function that stops listening. */
  subscribe<Value>(slice: Slice<Value>, listener: (value: Value) => void): () => void;
}

export function valueOf<Value>(state: State, slice: Slice<Value>): Value {
  return slice.name in state ? (state[slice.name] as Value) : slice.initial;
}

/** State that one remote shares between its own pages and fills, and no other team reads. */
/*#__NO_SIDE_EFFECTS__*/
export function privateSlice<Value>(owner: string, name: string, initial: Value): Slice<Value> {
  return { name: `${owner}/${name}`, owner, initial };
}

export function storeFor(
  state: StoreApi<State>,
  owner: string,
  report: (error: unknown) => void,
): Store {
  const read: Store['read'] = (slice) => valueOf(state.getState(), slice);
  return {
    read,
    write(slice, next) {
      if (slice.owner !== owner) {
        throw new Error(`${owner} cannot write ${slice.name}, which belongs to ${slice.owner}`);
      }
      const update = next as (current: unknown) => unknown;
      state.setState({ [slice.name]: typeof next === 'function' ? update(read(slice)) : next });
    },
    subscribe: (slice, listener) =>
      state.subscribe((now, before) => {
        try {
          if (now[slice.name] !== before[slice.name]) listener(valueOf(now, slice));
        } catch (error) {
          report(error);
        }
      }),
  };
}
