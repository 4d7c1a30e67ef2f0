import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { State } from '@afiya/platform/host';
import type { RequestScope } from '../request-scope';
import type { Trace } from './trace';

export interface SplitState {
  readonly all: State;
  /** The slices that travel with the markup, and their JSON. */
  readonly shared: State;
  readonly sharedJson: string;
  /** The end of the page's data, with all other slices. */
  readonly dataEnd: string;
}

const SHOP_SLICES: string[] = [settingsSlice.name, navigationSlice.name];

function isAnonymous(trace: Trace): boolean {
  const { cookies, selections } = trace.reads;
  return (
    trace.isRepeatable() &&
    cookies.size === 0 &&
    selections.every(({ slice }) => SHOP_SLICES.includes(slice.name))
  );
}

/**
 * Sets apart the slices that are likely to be the same for everyone, so that they are compressed
 * once. A wrong guess costs only speed, since their JSON is a part of the rendering's key.
 */
export function splitState(
  { platform, releases, serialiser }: RequestScope,
  preloads: readonly Trace[],
): SplitState {
  const all = serialiser.checkState(platform.state.getState(), releases);
  const names = preloads.filter(isAnonymous).flatMap(({ written }) => [...written]);
  const sharedNames = [...SHOP_SLICES, ...names.sort()].filter((name) => name in all);
  const shared = Object.fromEntries(sharedNames.map((name) => [name, all[name]]));
  const own = Object.fromEntries(Object.entries(all).filter(([name]) => !(name in shared)));
  const [sharedJson, ownJson] = [serialiser.membersOf(shared), serialiser.membersOf(own)];
  return { all, shared, sharedJson, dataEnd: `${sharedJson && ownJson && ','}${ownJson}}}` };
}
