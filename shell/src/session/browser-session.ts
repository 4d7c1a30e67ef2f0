import type { ValueOf } from '@afiya/contracts/common/channels';
import type { Endpoint, EndpointInput } from '@afiya/contracts/common/endpoint';
import { sessionSlice, signedIn, signedOut } from '@afiya/contracts/shell/session';
import type { Host, Session } from '@afiya/platform';
import { createApiClient, exchange, type Language, type Transport } from '@afiya/platform/host';
import { AUTHENTICATION_PATH, SESSION_PATH, SIGN_OUT_ACTION } from './session-paths';

type SessionState = ValueOf<typeof sessionSlice>;
type Details = Record<string, unknown>;

/**
 * The shell's session route answers in its own shape, so the endpoint's response schema does not
 * apply.
 */
const UNCHECKED = { safeParse: (data: unknown) => ({ success: true, data }) };

export interface SessionParts {
  readonly transport: Transport;
  readonly language?: Language;
  readonly host: () => Host;
  /** Reaches the shop's other tabs. */
  readonly tabs: Pick<BroadcastChannel, 'postMessage' | 'onmessage'>;
  /** Called when someone else, or nobody, is now signed in. */
  readonly onChange: (cause: 'sign-in' | 'sign-out' | 'elsewhere') => void;
}

export function createBrowserSession({
  transport,
  language,
  host,
  tabs,
  onChange,
}: SessionParts): Session {
  const client = createApiClient(transport, language);
  let changes = 0;

  function adopt({ customer }: SessionState, cause: Parameters<typeof onChange>[0]): void {
    const { store, bus } = host();
    const before = store.read(sessionSlice).customer;
    store.write(sessionSlice, { customer });
    if (before?.id === customer?.id) return;
    if (before) bus.emit(signedOut, {});
    if (customer) bus.emit(signedIn, {});
    onChange(cause);
  }

  async function change(answer: Promise<unknown>, cause: 'sign-in' | 'sign-out'): Promise<Details> {
    const state = (await answer) as SessionState & { details?: Details };
    changes += 1;
    adopt(state, cause);
    tabs.postMessage(cause);
    return state.details ?? {};
  }

  async function refresh(): Promise<void> {
    const asked = changes;
    const state = await exchange(transport, { method: 'GET', path: SESSION_PATH });
    // An answer from before a sign-in or sign-out must not undo it.
    if (asked === changes) adopt(state as SessionState, 'elsewhere');
  }

  tabs.onmessage = () => void refresh().catch(host().report);

  return {
    signIn(endpoint, input, options) {
      const path = endpoint.path.replace(AUTHENTICATION_PATH, SESSION_PATH);
      const throughShell = { ...endpoint, path, response: UNCHECKED } as Endpoint;
      const given = input as EndpointInput<Endpoint>;
      return change(client.call(throughShell, given, options), 'sign-in');
    },
    async signOut() {
      const path = `${SESSION_PATH}/${SIGN_OUT_ACTION}`;
      await change(exchange(transport, { method: 'POST', path, body: {} }), 'sign-out');
    },
    refresh,
  };
}
