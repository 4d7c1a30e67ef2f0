import type { Endpoint, EndpointInput } from '@afiya/contracts/common/endpoint';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { ApiClient, CallOptions } from '../api/api-client';
import type { Bus } from '../bus/bus';
import type { Store } from '../store/store';

export type ToastType = 'theme' | 'success' | 'danger' | 'info' | 'warning';
export type ToastPosition = `${'top' | 'bottom'}-${'left' | 'center' | 'right'}`;

export interface ToastOptions {
  readonly message: string;
  readonly title?: string;
  /** Its language, if that is not the page's. */
  readonly lang?: Locale;
  /** The default is `theme`. */
  readonly type?: ToastType;
  /** The default is `bottom-right`. */
  readonly position?: ToastPosition;
  /** In milliseconds; the default is 10,000. */
  readonly timeout?: number;
  /** Stays until it is closed. */
  readonly persistent?: boolean;
  /** These three default to true. */
  readonly icon?: boolean;
  readonly closeButton?: boolean;
  readonly pauseOnHover?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly link?: { readonly label: string; readonly to: string };
}

export interface Toaster {
  /** Returns the toast's id. Called in a loader on the server, it shows on the page that follows. */
  show(options: ToastOptions): number;
  dismiss(id: number): void;
}

/** Changes of the session, in the browser. The shell keeps the token; page scripts never see it. */
export interface Session {
  /**
   * Calls a POST under `/api/authentication/` and signs in with the token in its answer. Resolves with
   * the answer's other fields, those of its `data` among them.
   */
  signIn<E extends Endpoint>(
    endpoint: E,
    input: EndpointInput<E>,
    options?: Pick<CallOptions, 'attempt'>,
  ): Promise<Record<string, unknown>>;
  signOut(): Promise<void>;
  /** Reads the customer again, as after a change of profile. */
  refresh(): Promise<void>;
}

/** All that a remote gets from outside. There is one per browser page and one per server request. */
export interface Host {
  /** The language that this remote is shown in: the page's, or English if the remote lacks that. */
  readonly locale: Locale;
  readonly api: ApiClient;
  readonly bus: Bus;
  readonly store: Store;
  readonly session: Session;
  readonly toast: Toaster;
  /** Reads a cookie that page scripts may see, on the server and in the browser alike. */
  cookie(name: string): string | undefined;
  /** Logs a fault that the remote has dealt with, under its name and release. */
  report(error: unknown): void;
}
