import { sessionSlice, signedOut } from '@afiya/contracts/shell/session';
import type { TestHost } from '@afiya/platform/testing';
import { act, cleanup } from '@testing-library/react';

/** What the shell does on a 401: it ends the session, and takes the page away. */
export function expireSession({ write, emit }: TestHost): void {
  act(() => {
    write(sessionSlice, { customer: null });
    emit(signedOut, {});
  });
  cleanup();
}
