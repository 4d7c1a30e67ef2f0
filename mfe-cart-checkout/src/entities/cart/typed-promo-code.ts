import type { Host } from '@afiya/platform';
import { enqueue, messageOf } from './cart-queue';
import { typedCodeSlice } from './cart-slices';

/** Resolves with whether the code is on the cart. If it is not, its field says why. */
export async function applyTypedCode(host: Host, code: string, advice = ''): Promise<boolean> {
  const { store } = host;
  store.write(typedCodeSlice, (typed) => ({ code: typed.code }));
  try {
    await enqueue(host, (calls) => calls.applyCode(host, code));
    store.write(typedCodeSlice, { code: '' });
    return true;
  } catch (error) {
    store.write(typedCodeSlice, (typed) => ({
      ...typed,
      error: [messageOf(error), advice].filter(Boolean).join('. '),
    }));
    return false;
  }
}
