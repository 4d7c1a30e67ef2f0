import type { BusEvent, Slice, SlotDefinition } from '@afiya/contracts/common/channels';
import { shapes } from '@afiya/contracts/common/shapes';
import { sessionSlice, signedIn, signedOut } from '@afiya/contracts/shell/session';
import type { SessionCustomer } from '@afiya/contracts/shell/session';
import { settingsSlice, type Settings } from '@afiya/contracts/shell/settings';
import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import { createMemoryRouter, useLoaderData } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { exchange } from '../api/api-client';
import type { Action } from '../forms/action';
import { ACTION_FIELD, feedbackFor, type FormOutcome } from '../forms/form-post';
import { showOutcome } from '../forms/show-outcome';
import { OwnerContext, PlatformContext } from '../host/context';
import type { Host, Session, ToastOptions } from '../host/host';
import { createPlatform, type Platform } from '../host/platform';
import { readCookie } from '../host/read-cookie';
import type { LoaderArgs } from '../pages/page';
import type { SlotFill } from '../slots/slot-fill';
import { createFakeApi, type FakeApi } from './fake-api';
import { postTo, type TestFields } from './test-actions';

export interface TestHostOptions {
  /** The remote under test. */
  readonly remote: string;
  readonly url?: string;
  readonly customer?: SessionCustomer;
  /** Who is signed in after `session.signIn` succeeds. */
  readonly signsInAs?: SessionCustomer;
  readonly settings?: Partial<Settings>;
  /** The actions that a `Form` can post to, by their names in the manifest. */
  readonly actions?: Readonly<Record<string, Action>>;
}

export interface TestPage<Data> {
  /** As in the manifest. The default is the URL's own path. */
  readonly path?: string;
  readonly loader?: (args: LoaderArgs) => Data | Promise<Data>;
  readonly Page: ComponentType<{ data: Data }>;
}

export interface TestHost {
  readonly host: Host;
  readonly api: FakeApi;
  readonly toasts: ToastOptions[];
  /** What was passed to `host.report`, or thrown by a listener or a fill. */
  readonly faults: unknown[];
  readonly router: ReturnType<typeof createMemoryRouter>;
  /** For Testing Library's `wrapper` option. */
  readonly Wrapper: ComponentType<{ children: ReactNode }>;
  /** Goes to a page as the shell would: its loader runs now, and again when the page asks. */
  open<Data>(url: string, page: TestPage<Data>): Promise<void>;
  /** Runs one of `actions` as for a browser without scripts, and shows how that ended. */
  post(action: string, fields: TestFields): Promise<FormOutcome>;
  /** These three play another team's part. Payloads are checked against the channel's schema. */
  emit<Payload>(event: BusEvent<Payload>, payload: Payload): void;
  write<Value>(slice: Slice<Value>, value: Value): void;
  fill<Props>(slot: SlotDefinition<Props>, component: ComponentType<Props>): void;
}

const Children = createContext<ReactNode>(null);
const Outlet = (): ReactNode => useContext(Children);

/** A real store, bus and client around a fake API, for testing a remote without the shell. */
export function createTestHost(options: TestHostOptions): TestHost {
  const api = createFakeApi();
  const toasts: ToastOptions[] = [];
  const faults: unknown[] = [];
  const fills = new Map<string, SlotFill[]>();
  const router = createMemoryRouter([{ path: '*', Component: Outlet }], {
    initialEntries: [options.url ?? '/'],
  });

  const emit: TestHost['emit'] = (event, payload) =>
    platform.hostFor(event.owner).bus.emit(event, event.schema(shapes).parse(payload));
  const write: TestHost['write'] = (slice, value) =>
    platform.hostFor(slice.owner).store.write(slice, slice.schema?.(shapes).parse(value) ?? value);

  const session: Session = {
    async signIn({ method, path }, input) {
      const { body } = input as { body?: unknown };
      const answer = (await exchange(api.transport, { method, path, body })) as { data?: object };
      write(sessionSlice, { customer: options.signsInAs ?? null });
      emit(signedIn, {});
      return { ...answer, ...answer.data };
    },
    async signOut() {
      write(sessionSlice, { customer: null });
      emit(signedOut, {});
    },
    refresh: () => Promise.resolve(),
  };

  const post: TestHost['post'] = async (name, fields) => {
    const action = options.actions?.[name];
    if (!action) throw new Error(`The test host was given no action named ${name}`);
    const form = new URLSearchParams(fields);
    form.set(ACTION_FIELD, `${options.remote}:${name}`);
    const outcome = await postTo(action, form, host, router);
    // No test can leave for another site.
    if (outcome.feedback || outcome.location.startsWith('/'))
      await showOutcome(outcome, platform.hostFor('shell').store, router);
    return outcome;
  };

  const platform: Platform = createPlatform({
    state: {
      [sessionSlice.name]: { customer: options.customer ?? null },
      [settingsSlice.name]: { ...settingsSlice.initial, shop_name: 'Afiya', ...options.settings },
    },
    transport: api.transport,
    session,
    toast: { show: (toast) => toasts.push(toast), dismiss: () => undefined },
    cookie: readCookie,
    async submitForm(fields) {
      const [, name = ''] = fields.get(ACTION_FIELD)?.split(':') ?? [];
      return !(await post(name, fields)).feedback;
    },
    fillsOf: (slot) => fills.get(slot) ?? [],
    report: (error) => faults.push(error),
  });

  function Wrapper({ children }: { children: ReactNode }): ReactNode {
    return (
      <PlatformContext value={platform}>
        <OwnerContext value={options.remote}>
          <Children value={children}>
            <RouterProvider router={router} />
          </Children>
        </OwnerContext>
      </PlatformContext>
    );
  }

  const fill: TestHost['fill'] = ({ name }, component) => {
    const others = fills.get(name) ?? [];
    const Component = component as ComponentType<object>;
    fills.set(name, [...others, { id: String(others.length), owner: 'other-team', Component }]);
  };

  const host = platform.hostFor(options.remote);

  const open = <Data,>(url: string, page: TestPage<Data>): Promise<void> => {
    const { path = url.split('?')[0], loader, Page } = page;
    const Component = (): ReactNode => (
      <>
        <Page data={useLoaderData<unknown>() as Data} />
        <Outlet />
      </>
    );
    router.patchRoutes(null, [
      {
        path,
        Component,
        loader: ({ params, request }) =>
          loader?.({
            host,
            params,
            url: new URL(request.url),
            signal: request.signal,
            feedback: feedbackFor(host.store, options.remote),
          }) ?? null,
      },
    ]);
    return router.navigate(url);
  };

  return { host, api, toasts, faults, router, Wrapper, open, post, emit, write, fill };
}
