import type { FrameDefinition, SlotDefinition } from '@afiya/contracts/common/channels';
import { useContext, useState, type ReactNode } from 'react';
import { OwnerContext, usePlatform } from '../host/context';
import { owned } from '../language/owned';
import { PageTitle } from '../pages/page-title';
import { FillBoundary } from './fill-boundary';
import { Slot } from './slot';

export type FrameProps<Props> = NoInfer<Props> & {
  readonly of: FrameDefinition<Props>;
  readonly children: ReactNode;
};

/**
 * Puts a page in another team's frame, which gives it its title and heading. While that team offers
 * no frame, or its frame fails, the page stands in a plain one that the shell styles.
 */
export function Frame<Props extends { title: string; lead?: string }>({
  of,
  children,
  ...props
}: FrameProps<Props>): ReactNode {
  const [, update] = useState();
  // The page's errors are thrown again from here, or the frame's owner would be blamed for them.
  const throwAgain = (error: unknown): void =>
    update(() => {
      throw error;
    });
  const platform = usePlatform();
  const owner = useContext(OwnerContext);
  const guarded = (
    <FillBoundary fallback={null} onError={throwAgain}>
      {children}
    </FillBoundary>
  );

  const { title, lead } = props as unknown as Props;
  const isBare = of.layout === 'none';
  const Root = isBare ? 'main' : 'div';
  const plain = (
    <Root className="shell-frame" id={isBare ? 'content' : undefined} tabIndex={-1}>
      <PageTitle>{title}</PageTitle>
      <h1>{title}</h1>
      {lead && <p>{lead}</p>}
      {guarded}
    </Root>
  );

  if (platform.fillsOf(of.name).length === 0) return plain;
  return (
    <Slot
      slot={of as SlotDefinition<object>}
      props={{ ...props, children: owned(platform, [of.owner, owner], guarded) }}
      placeholder={plain}
      fallback={plain}
    />
  );
}
