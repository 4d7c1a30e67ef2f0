import { useHydrated } from '@afiya/shared-ui';
import { useEffect, useState } from 'react';
import { controlsIn, enter, entryOf, isTickable, type Control, type Entry } from './form-entries';

function isAsServed(control: Control): boolean {
  if (control instanceof HTMLSelectElement) {
    const served = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex === Math.max(served, 0);
  }
  if (isTickable(control)) return control.checked === control.defaultChecked;
  return control.value === control.defaultValue;
}

function entriesUnder(id: string): [Control, Entry][] {
  const root = typeof document === 'undefined' ? null : document.getElementById(id);
  return (root ? controlsIn(root) : [])
    .filter((control) => !isAsServed(control) && !control.validity.badInput)
    .filter((control) => control.type !== 'radio' || entryOf(control))
    .map((control) => [control, entryOf(control)]);
}

/** Tells the components under an element what was typed or chosen before their scripts ran. */
export function useInputBeforeHydration(id: string): void {
  const isHydrated = useHydrated();
  // Read while rendering, since hydration resets a text area to the text that the server sent.
  const [early] = useState(() => (isHydrated ? null : entriesUnder(id)));

  useEffect(() => {
    if (!early) return;
    const entries = new Map([...early, ...entriesUnder(id)]);
    queueMicrotask(() => entries.forEach((entry, control) => enter(control, entry)));
  }, [early, id]);
}
