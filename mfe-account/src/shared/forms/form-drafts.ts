import { signedOut } from '@afiya/contracts/shell/session';
import { privateSlice, useBusEvent, useCustomer, useHost, type Store } from '@afiya/platform';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface KeptForm {
  name: string;
  customerId: number;
  values: Record<string, string>;
}

/**
 * Drafts are held in memory only, so that no customer's details stay on a device that was signed
 * out remotely.
 */
const draftsSlice = privateSlice<KeptForm[]>('account', 'kept-forms', []);

const isTickable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

/** By its name, since a password that is being shown has the type `text`. */
const controlsOf = (form: HTMLFormElement | null): Control[] =>
  [...(form?.querySelectorAll<Control>('[name]') ?? [])].filter(
    ({ name }) => !name.includes('password'),
  );

export function clearFormDrafts(store: Store): void {
  store.write(draftsSlice, []);
}

/** The forms that this customer was filling in when their session lapsed, for reopening dialogs. */
export function useFormDrafts(): KeptForm[] {
  const { store } = useHost();
  const id = useCustomer()?.id;
  return useState(() => store.read(draftsSlice).filter(({ customerId }) => customerId === id))[0];
}

/**
 * Restores what was typed once the same customer has signed in again. Returns a function to call on
 * each edit.
 */
export function useFormDraft(form: RefObject<HTMLFormElement | null>, name?: string): () => void {
  const { store } = useHost();
  const customerId = useCustomer()?.id;
  const kept = useFormDrafts().find((each) => each.name === name);
  const isEdited = useRef(kept !== undefined);

  const restore = useEffectEvent(() => {
    if (!kept) return;
    store.write(draftsSlice, (all) => all.filter((each) => each !== kept));
    for (const control of controlsOf(form.current)) {
      const value = kept.values[control.name];
      if (isTickable(control)) control.checked = value === control.value;
      else if (value !== undefined) control.value = value;
    }
  });
  useEffect(() => restore(), []);

  useBusEvent(signedOut, () => {
    if (!name || customerId === undefined || !isEdited.current) return;
    const values = Object.fromEntries(
      controlsOf(form.current)
        .filter((each) => !isTickable(each) || each.checked)
        .map((each) => [each.name, each.value]),
    );
    store.write(draftsSlice, (all) => [...all, { name, customerId, values }]);
  });

  return () => void (isEdited.current = true);
}
