import { Bdi, color, fontSize, gutter, Price } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Choice } from './variant-choice';

const PHONE = '(max-width:639px)';
const PINNED_HEIGHT = 100;

const Place = styled.div(
  css({
    minBlockSize: 52,
    '& > div > p:first-of-type': { display: 'none' },
    [`@media ${PHONE}`]: {
      '&[data-pinned=true] > div': {
        position: 'fixed',
        inset: 'auto 0 0',
        zIndex: 5,
        padding: `8px ${gutter} max(12px,env(safe-area-inset-bottom))`,
        borderBlockStart: `1px solid ${color.line}`,
        background: color.surface,
        animation: 'afiya-enter .2s',
        '& > p:first-of-type': {
          display: 'flex',
          justifyContent: 'space-between',
          gap: 12,
          marginBlockEnd: 6,
          fontSize: fontSize.sm,
          '& bdi': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
          '& > span': { flex: 'none' },
        },
      },
    },
  }),
);

/**
 * On a phone, pins its children to the bottom of the screen while their usual place is scrolled out
 * of view. They are moved and not copied, so the chosen quantity is kept.
 */
export function BuyBar({ choice, children }: { choice: Choice; children: ReactNode }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [pinned, setPinned] = useState(false);

  useEffect(() => {
    const own = place.current as Element;
    const article = own.closest('article') as Element;
    const inView = new Map<Element, boolean>();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) inView.set(target, isIntersecting);
        setPinned(!inView.get(own) && !!inView.get(article));
      },
      { rootMargin: '-100px 0px -52px' },
    );
    observer.observe(own);
    observer.observe(article);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!pinned || !matchMedia(PHONE).matches) return;
    const { style } = document.documentElement;
    style.setProperty('--toast-clearance', `${PINNED_HEIGHT}px`);
    return () => void style.removeProperty('--toast-clearance');
  }, [pinned]);

  return (
    <Place ref={place} data-pinned={pinned && !choice.soldOut}>
      <div>
        <p aria-hidden>
          {pinned && (
            <>
              <Bdi>{choice.title}</Bdi>
              <Price amount={choice.price} />
            </>
          )}
        </p>
        {children}
      </div>
    </Place>
  );
}
