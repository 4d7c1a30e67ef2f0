import { privateSlice, type Store, type Toaster, type ToastOptions } from '@afiya/platform';

export interface Toast extends ToastOptions {
  readonly id: number;
}

/** More than this would cover a phone's screen. The oldest that can time out gives way. */
const MAX_AT_ONCE = 4;

export const toastsSlice = privateSlice<readonly Toast[]>('shell', 'toasts', []);

export function createToaster(store: () => Store): Toaster {
  let lastId = 0;
  return {
    show(options) {
      const showing = store().read(toastsSlice);
      lastId = Math.max(lastId, ...showing.map(({ id }) => id)) + 1;
      // The same message again restarts its time, and does not stack up.
      const others = showing.filter(({ message }) => message !== options.message);
      const spare = others.length >= MAX_AT_ONCE && others.find((toast) => !toast.persistent);
      const kept = others.filter((toast) => toast !== spare);
      store().write(toastsSlice, [...kept, { ...options, id: lastId }]);
      return lastId;
    },
    dismiss(id) {
      store().write(toastsSlice, (toasts) => toasts.filter((toast) => toast.id !== id));
    },
  };
}
