import type { Slice } from '@afiya/contracts/common/channels';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createApiClient, type Transport } from '../api/api-client';
import { createBus } from '../bus/bus';
import type { SubmitForm } from '../forms/form-post';
import type { SlotFill } from '../slots/slot-fill';
import { storeFor, type State } from '../store/store';
import type { Host, Session, Toaster } from './host';

export interface PlatformParts {
  readonly state: State;
  readonly transport: Transport;
  readonly session: Session;
  readonly toast: Toaster;
  /** Browser only. */
  readonly submitForm?: SubmitForm;
  cookie(name: string): string | undefined;
  fillsOf(slot: string): readonly SlotFill[];
  report(error: unknown, owner: string): void;
}

export interface Platform {
  readonly state: StoreApi<State>;
  readonly submitForm?: SubmitForm;
  /** The one store and bus, as the named remote (or `shell`) may use them. */
  hostFor(owner: string): Host;
  fillsOf(slot: string): readonly SlotFill[];
  /** Server only: hears of each `useSlice`, to learn what the markup depends on. */
  onSelect?<Value>(slice: Slice<Value>, select?: (value: Value) => unknown): void;
}

export function createPlatform(parts: PlatformParts): Platform {
  const { session, toast, cookie, fillsOf } = parts;
  const state = createStore<State>(() => parts.state);
  const api = createApiClient(parts.transport);
  const busFor = createBus(parts.report);
  const hosts = new Map<string, Host>();

  function hostFor(owner: string): Host {
    let host = hosts.get(owner);
    if (!host) {
      const report = (error: unknown): void => parts.report(error, owner);
      const store = storeFor(state, owner, report);
      host = { api, bus: busFor(owner), store, session, toast, cookie, report };
      hosts.set(owner, host);
    }
    return host;
  }

  return { state, hostFor, fillsOf, submitForm: parts.submitForm };
}
