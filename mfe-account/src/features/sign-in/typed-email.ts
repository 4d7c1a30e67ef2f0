import { privateSlice, useHost, type Store } from '@afiya/platform';
import { useState } from 'react';

/** Held in the store and not in the URL, where logs and analytics tags would read it. */
const typedSlice = privateSlice('account', 'typed-email', '');

export function forgetTypedEmail(store: Store): void {
  store.write(typedSlice, '');
}

/** The address from the sign-in page before this one, and the click handler of a link to the next. */
export function useTypedEmail(): [email: string, carry: () => void] {
  const { store } = useHost();
  const [email] = useState(() => store.read(typedSlice));
  function carry(): void {
    // Read from the page, since a password manager may have filled it in with no event.
    const input = document.querySelector<HTMLInputElement>('[name=email][autocomplete=username]');
    if (input) store.write(typedSlice, input.value);
  }
  return [email, carry];
}
