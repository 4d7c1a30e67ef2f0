import type { SlotDefinition } from '@afiya/contracts/common/channels';
import { Fragment, Suspense, useContext, type ReactNode } from 'react';
import { OwnerContext, usePlatform } from '../host/context';
import { owned } from '../language/owned';
import { FillBoundary } from './fill-boundary';
import type { SlotFill } from './slot-fill';

export type SlotProps<Props> = {
  readonly slot: SlotDefinition<Props>;
  /** Holds a fill's space while its code arrives. */
  readonly placeholder?: ReactNode;
  /** Stands in for a fill that failed. The default is nothing. */
  readonly fallback?: ReactNode;
  /** Says that the slot is inside a list, and each fill is an `li`. */
  readonly isInList?: boolean;
} & (Record<string, never> extends Props
  ? { readonly props?: Props }
  : { readonly props: NoInfer<Props> });

function Pending({ fill, children }: { fill: SlotFill; children: ReactNode }): ReactNode {
  fill.onServerFailure?.();
  return children;
}

/** Shows what other teams put in a slot. A fill that is slow or broken costs only its own place. */
export function Slot<Props extends object>({
  slot,
  props,
  placeholder,
  fallback,
  isInList,
}: SlotProps<Props>): ReactNode {
  const platform = usePlatform();
  const outer = useContext(OwnerContext);

  return platform.fillsOf(slot.name).map((fill) => {
    const { id, owner, Component } = fill;
    if (!Component) return <Fragment key={id}>{fallback}</Fragment>;
    const content = owned(platform, [outer, owner], <Component {...props} />, isInList);
    if (fill.unguarded) return <Fragment key={id}>{content}</Fragment>;
    return (
      <FillBoundary key={id} fallback={fallback} onError={platform.hostFor(owner).report}>
        <Suspense fallback={<Pending fill={fill}>{placeholder}</Pending>}>{content}</Suspense>
      </FillBoundary>
    );
  });
}
