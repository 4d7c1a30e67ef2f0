import { ApiError, type Host } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import type * as Calls from './cart-requests';
import { editsSlice, queueSlice, type Edit } from './cart-slices';

/** Web Locks exist only on HTTPS and localhost, and are refused where cookies are blocked. */
function withLock<Result>(run: () => Promise<Result>): Promise<Result> {
  let running: Promise<Result> | undefined;
  const once = () => (running ??= run());
  return navigator.locks ? navigator.locks.request('afiya-cart', once).then(once, once) : once();
}

/**
 * Runs work on the cart after all that was asked for before it, in this tab and in others, so
 * that no late answer overwrites a newer one. `edits` show on screen until it is done.
 */
export function enqueue<Result>(
  host: Host,
  work: (calls: typeof Calls) => Promise<Result>,
  edits: Edit[] = [],
): Promise<Result> {
  const { store } = host;
  store.write(editsSlice, (waiting) => [...waiting, ...edits]);
  const run = () => import('./cart-requests').then(work);
  const result = Promise.resolve(store.read(queueSlice))
    .then(() => withLock(run))
    .finally(() =>
      store.write(editsSlice, (waiting) => waiting.filter((edit) => !edits.includes(edit))),
    );
  store.write(
    queueSlice,
    result.catch(() => undefined),
  );
  return result;
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError
    ? error.message
    : t('Something went wrong. Please try again later');
}

export function toastFailure(host: Host, error: unknown): void {
  if (!(error instanceof ApiError)) host.report(error);
  host.toast.show({ message: messageOf(error), type: 'danger' });
}

/** Resolves with whether anything went in. The shopper is told of whatever did not. */
export async function addItems(host: Host, items: Omit<Edit, 'kind'>[]): Promise<boolean> {
  const added = items.map((item) => {
    const edit: Edit = { ...item, kind: 'add' };
    return enqueue(host, (calls) => calls.add(host, edit), [edit]).catch((error: unknown) =>
      toastFailure(host, error),
    );
  });
  return (await Promise.all(added)).includes(true);
}

export function setQuantity(host: Host, variantId: number, quantity: number): void {
  const edit: Edit = { kind: 'set', variantId, quantity };
  enqueue(host, (calls) => calls.set(host, edit), [edit]).catch((error: unknown) =>
    toastFailure(host, error),
  );
}
