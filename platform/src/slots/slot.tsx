import type { SlotDefinition } from '@afiya/contracts/common/channels';
import { Fragment, Suspense, type ReactNode } from 'react';
import { OwnerContext, usePlatform } from '../host/context';
import { FillBoundary } from './fill-boundary';
import type { SlotFill } from './slot-fill';

export type SlotProps<Props> = {
  readonly slot: SlotDefinition<Props>;
  /** Holds a fill's space while its code arrives. */
  readonly placeholder?: ReactNode;
  /** Stands in for a fill that failed. The default is nothing. */
  readonly fallback?: ReactNode;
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
}: SlotProps<Props>): ReactNode {
  const platform = usePlatform();

  return platform.fillsOf(slot.name).map((fill) => {
    const { id, owner, Component } = fill;
    if (!Component) return <Fragment key={id}>{fallback}</Fragment>;
    const content = (
      <OwnerContext key={id} value={owner}>
        <Component {...props} />
      </OwnerContext>
    );
    if (fill.unguarded) return content;
    return (
      <FillBoundary key={id} fallback={fallback} onError={platform.hostFor(owner).report}>
        <Suspense fallback={<Pending fill={fill}>{placeholder}</Pending>}>{content}</Suspense>
      </FillBoundary>
    );
  });
}
