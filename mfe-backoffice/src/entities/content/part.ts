/** One object inside a form's draft, with the names that the API gives its fields in a refusal. */
export interface Part<Value> {
  readonly value: Value;
  change(more: (value: Value) => Partial<Value>): void;
  field(name: string): { name: string; error?: string };
}

export function partAt<Value, Key extends keyof Value & string>(
  whole: Part<Value>,
  key: Key,
): Part<Value[Key]> {
  return {
    value: whole.value[key],
    change: (more) =>
      whole.change((now) => ({ [key]: { ...now[key], ...more(now[key]) } }) as Partial<Value>),
    field: (name) => whole.field(`${key}.${name}`),
  };
}

/** `isIt` finds the item again for a change that comes after the list was reordered. */
export function itemsAt<Key extends string, Item>(
  whole: Part<Record<Key, Item[]>>,
  key: Key,
  isIt?: (candidate: Item, item: Item) => boolean,
): Part<Item>[] {
  return whole.value[key].map((item, at) => ({
    value: item,
    change: (more) =>
      whole.change((now) => {
        const items = now[key].map((each, place) =>
          (isIt?.(each, item) ?? place === at) ? { ...each, ...more(each) } : each,
        );
        return { [key]: items } as Partial<Record<Key, Item[]>>;
      }),
    field: (name) => whole.field(`${key}.${at}.${name}`),
  }));
}

export function set<Value>(part: Part<Value>, name: keyof Value, value: unknown): void {
  part.change(() => ({ [name]: value }) as Partial<Value>);
}

/** The props of a control that edits one text. */
export function bind<Value>(
  part: Part<Value>,
  name: keyof Value & string,
): ReturnType<Part<Value>['field']> & {
  value: string;
  onChange(event: { target: { value: string } }): void;
} {
  return {
    ...part.field(name),
    value: String(part.value[name]),
    onChange: ({ target }) => set(part, name, target.value),
  };
}
