type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type TypedValues = Record<string, string | boolean>;

const isTickable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

/**
 * The page's fields by their name and place, which are the same in both languages. No password is
 * among them.
 */
function controls(): [key: string, control: Control][] {
  const all = [...document.querySelectorAll<Control>('main :is(input,select,textarea)')].filter(
    (control) =>
      !control.matches('[type=hidden],[type=file],[type=password],[name*=password],[readonly]'),
  );
  return all.map((control) => {
    const place = all.filter(({ name }) => name === control.name).indexOf(control);
    return [`${control.name} ${place}`, control];
  });
}

export function readTyped(): TypedValues {
  return Object.fromEntries(
    controls().map(([key, control]) => [
      key,
      isTickable(control) ? control.checked : control.value,
    ]),
  );
}

/** Enters the values as a shopper would, so that React's own state follows. */
export function retype(typed: TypedValues): void {
  for (const [key, control] of controls()) {
    const value = typed[key];
    if (isTickable(control)) {
      if (value === !control.checked && (value || control.type === 'checkbox')) control.click();
    } else if (typeof value === 'string' && value !== control.value) {
      // React watches the element's own setter, and would take that for its own change.
      Reflect.set(Object.getPrototypeOf(control) as object, 'value', value, control);
      for (const type of ['input', 'change', 'focusout'])
        control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }
}
