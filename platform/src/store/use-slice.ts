import type { Slice } from '@afiya/contracts/common/channels';
import { sessionSlice, type SessionCustomer } from '@afiya/contracts/shell/session';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import { useStore } from 'zustand/react';
import { usePlatform } from '../host/context';
import { valueOf } from './store';

/** A slice's value, or a part of it. `select` must return a stored value, not a new object. */
export function useSlice<Value, Part = Value>(
  slice: Slice<Value>,
  select?: (value: Value) => Part,
): Part {
  const platform = usePlatform();
  platform.onSelect?.(slice, select);
  return useStore(platform.state, (state) => {
    const value = valueOf(state, slice);
    return select ? select(value) : (value as unknown as Part);
  });
}

/** The signed-in customer, or null for a guest. */
export function useCustomer(): SessionCustomer | null {
  return useSlice(sessionSlice).customer;
}

export function useSettings(): Settings {
  return useSlice(settingsSlice);
}
