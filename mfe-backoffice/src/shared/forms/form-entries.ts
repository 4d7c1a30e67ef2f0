import { flushSync } from 'react-dom';

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A control's text, or whether it is ticked. */
export type Entry = string | boolean;

export const controlsIn = (root: Element): Control[] => [
  ...root.querySelectorAll<Control>('input,select,textarea'),
];

export const isTickable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

export const entryOf = (control: Control): Entry =>
  isTickable(control) ? control.checked : control.value;

export const labelOf = (control: Control): string =>
  control.getAttribute('aria-label') ?? control.labels?.[0]?.firstChild?.textContent ?? '';

/** A key for a control that is the same on every visit, unlike a generated id. */
export const identityOf = (control: Control): string =>
  isTickable(control) && control.name
    ? `${control.name}=${control.value}`
    : control.name || labelOf(control);

const find = (form: HTMLFormElement, identity: string): Control | undefined =>
  controlsIn(form).find((each) => identityOf(each) === identity);

const isSecret = (control: Control): boolean =>
  /password|one-time-code/.test(control.getAttribute('autocomplete') ?? '');

/** What these controls hold now, which their form may have changed. It is stored, so it has no secret. */
export function entriesOf(form: HTMLFormElement, identities: string[]): [string, Entry][] {
  return identities.flatMap((identity) => {
    const control = find(form, identity);
    return control && !isSecret(control) ? [[identity, entryOf(control)] as [string, Entry]] : [];
  });
}

function type(control: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  const caret = control.value === text ? control.selectionStart : null;
  // React reports a change only if the value is not the last one assigned to the element itself.
  control.value = text ? '' : ' ';
  Reflect.set(Object.getPrototypeOf(control) as object, 'value', text, control);
  if (caret !== null && control === document.activeElement) control.setSelectionRange(caret, caret);
  control.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Fills a control in as a person would, so that whichever component owns its value hears of it. */
export function enter(control: Control, entry: Entry): void {
  // One entry may bring up the next one's control.
  flushSync(() => {
    if (isTickable(control)) {
      control.checked = !entry;
      control.click();
    } else if (control instanceof HTMLSelectElement || control.type === 'file') {
      if (control.type !== 'file') control.value = `${entry}`;
      control.dispatchEvent(new Event('change', { bubbles: true }));
    } else type(control, `${entry}`);
  });
}

/** Restores saved values to each control that now shows something else. */
export function enterAll(form: HTMLFormElement, entries: [string, Entry][]): void {
  for (const [identity, entry] of entries) {
    const control = find(form, identity);
    if (control && entryOf(control) !== entry) enter(control, entry);
  }
}
