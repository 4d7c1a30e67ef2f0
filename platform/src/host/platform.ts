import type { Slice } from '@afiya/contracts/common/channels';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createApiClient, type Transport } from '../api/api-client';
import { createBus } from '../bus/bus';
import type { SubmitForm } from '../forms/form-post';
import { ENGLISH, type Language } from '../language/language';
import type { SlotFill } from '../slots/slot-fill';
import { storeFor, type State } from '../store/store';
import type { Host, Session, Toaster } from './host';

export interface PlatformParts {
  readonly state: State;
  readonly transport: Transport;
  readonly session: Session;
  readonly toast: Toaster;
  /** The page's. The default is English. */
  readonly language?: Language;
  /** The remotes that have the page's language. The others are shown in English. */
  readonly translated?: readonly string[];
  /** Browser only. */
  readonly submitForm?: SubmitForm;
  cookie(name: string): string | undefined;
  fillsOf(slot: string): readonly SlotFill[];
  report(error: unknown, owner: string): void;
}

export interface Platform {
  readonly state: StoreApi<State>;
  readonly language: Language;
  localeOf(owner: string): Locale;
  readonly submitForm?: SubmitForm;
  /** The one store and bus, as the named remote (or `shell`) may use them. */
  hostFor(owner: string): Host;
  fillsOf(slot: string): readonly SlotFill[];
  /** Server only: hears of each `useSlice`, to learn what the markup depends on. */
  onSelect?<Value>(slice: Slice<Value>, select?: (value: Value) => unknown): void;
}

export function createPlatform(parts: PlatformParts): Platform {
  const { session, cookie, fillsOf, language = ENGLISH, translated = [] } = parts;
  const languageOf = (owner: string): Language =>
    owner === 'shell' || translated.includes(owner) ? language : ENGLISH;
  const state = createStore<State>(() => parts.state);

  const busFor = createBus(parts.report);
  const hosts = new Map<string, Host>();

  function hostFor(owner: string): Host {
    let host = hosts.get(owner);
    if (!host) {
      const report = (error: unknown): void => parts.report(error, owner);
      const store = storeFor(state, owner, report);
      const { locale } = languageOf(owner);
      const api = createApiClient(parts.transport, languageOf(owner));
      const toast: Toaster =
        locale === language.locale
          ? parts.toast
          : { ...parts.toast, show: (options) => parts.toast.show({ lang: locale, ...options }) };
      host = { locale, api, bus: busFor(owner), store, session, toast, cookie, report };
      hosts.set(owner, host);
    }
    return host;
  }

  const localeOf = (owner: string): Locale => languageOf(owner).locale;
  return { state, language, localeOf, hostFor, fillsOf, submitForm: parts.submitForm };
}
