import { isDeepStrictEqual } from 'node:util';
import type { Slice } from '@afiya/contracts/common/channels';
import { valueOf, type State } from '@afiya/platform/host';

export type Cookies = Readonly<Record<string, string | undefined>>;

/** What differs between two requests for one address. */
export interface Inputs {
  readonly state: State;
  readonly cookies: Cookies;
}

export interface Selection {
  readonly slice: Slice<unknown>;
  readonly select?: (value: unknown) => unknown;
  readonly value: unknown;
}

/** What a loader, a preload or a render saw of its request. */
export interface Reads {
  readonly cookies: Map<string, string | undefined>;
  readonly selections: Selection[];
}

export function selected(state: State, { slice, select }: Omit<Selection, 'value'>): unknown {
  const value = valueOf(state, slice);
  return select ? select(value) : value;
}

export function hasCookies(cookies: Cookies, read: Reads['cookies']): boolean {
  for (const [name, value] of read) {
    if ((Object.hasOwn(cookies, name) ? cookies[name] : undefined) !== value) return false;
  }
  return true;
}

/** Whether the same code would see the same in this request, and so come to the same result. */
export function readsTheSame({ cookies, selections }: Reads, inputs: Inputs): boolean {
  try {
    return (
      hasCookies(inputs.cookies, cookies) &&
      selections.every((each) => {
        const value = selected(inputs.state, each);
        return value === each.value || isDeepStrictEqual(value, each.value);
      })
    );
  } catch {
    // A selector that throws will do so again in the render, where its remote is blamed for it.
    return false;
  }
}
