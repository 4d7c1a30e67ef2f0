import type { SlotFill } from '@afiya/platform/host';
import { use, type ComponentType, type ReactNode } from 'react';
import {
  fillsIn,
  type Modules,
  type PlacedFill,
  type Snapshot,
} from '../composition/release-snapshot';

function awaitedFill(fill: PlacedFill, modules: Modules): ComponentType<object> {
  // Kept even when it fails: React must see the same promise again to learn how it ended.
  let arriving: Promise<object> | undefined;
  return function AwaitedFill(props: object): ReactNode {
    const loaded = modules.peek(fill) ?? use((arriving ??= modules.load(fill)));
    const { Fill } = loaded as { Fill: ComponentType<object> };
    // The server has a marker as the second child, and `useId` depends on the number of children.
    return (
      <>
        <Fill {...props} />
        {null}
      </>
    );
  };
}

export function browserFills(
  snapshot: Snapshot,
  modules: Modules,
  failed: readonly string[],
): (slot: string) => readonly SlotFill[] {
  const bySlot: Record<string, SlotFill[]> = {};
  return (slot) =>
    (bySlot[slot] ??= fillsIn(snapshot, slot).map((fill) => ({
      id: fill.id,
      owner: fill.remote,
      Component: failed.includes(fill.id) ? null : awaitedFill(fill, modules),
    })));
}
