import { IconButton } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { MOVE_ICONS, MOVE_WORDS, MOVES } from './moves';

export type Move = (typeof MOVES)[number];

const Root = styled.div({
  position: 'relative',
  zIndex: 1,
  display: 'flex',
  '& button': { inlineSize: 36, minInlineSize: 0 },
  '& [aria-disabled=true]': { opacity: 0.3, cursor: 'default' },
});

interface Props {
  name: string;
  isFirst: boolean;
  isLast: boolean;
  onMove(to: Move): void;
  children?: ReactNode;
}

/** A button at its list's end stays focusable, so that the keyboard keeps its place. */
export function MoveButtons({ name, isFirst, isLast, onMove, children }: Props): ReactNode {
  return (
    <Root>
      {MOVES.map((to) => {
        const isStuck = to === 'down' ? isLast : isFirst;
        return (
          <IconButton
            key={to}
            type="button"
            icon={MOVE_ICONS[to]}
            label={`Move ${name} ${MOVE_WORDS[to]}`}
            aria-disabled={isStuck}
            onClick={() => isStuck || onMove(to)}
          />
        );
      })}
      {children}
    </Root>
  );
}
