import { color, Icon, radius, rich, shadow, sortIcon, t, visuallyHidden } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { chipStyles } from '../../shared/layout/chip';
import type { Controls } from './listing-controls';

const Root = styled.details(
  css({
    position: 'relative',
    '& summary': { ...chipStyles, '&::-webkit-details-marker': { display: 'none' } },
    // Catches a press anywhere else, which then folds the menu as a press on its button does.
    '&[open] summary::before': {
      content: '""',
      position: 'fixed',
      inset: 0,
      zIndex: 2,
      cursor: 'auto',
    },
    '& nav': {
      position: 'absolute',
      insetInlineEnd: 0,
      zIndex: 2,
      display: 'grid',
      inlineSize: 220,
      marginBlockStart: 8,
      padding: 6,
      borderRadius: radius.md,
      background: color.surface,
      boxShadow: shadow.floating,
    },
    '& a': { padding: '10px 12px', borderRadius: radius.sm, textDecoration: 'none' },
    '& a:hover': { background: color.ground },
    '& [aria-current]': { background: color.greenSoft, fontWeight: 500 },
  }),
);

const Current = styled.span({ '@media (max-width:639px)': visuallyHidden });

/** Links in a `details`, so it works before scripts arrive. */
export function SortMenu({ sorts }: Pick<Controls, 'sorts'>): ReactNode {
  const summary = useRef<HTMLElement>(null);

  function fold(): void {
    summary.current?.parentElement?.removeAttribute('open');
    summary.current?.focus();
  }

  return (
    <Root onKeyDown={({ key }) => key === 'Escape' && fold()}>
      <summary ref={summary}>
        <Icon path={sortIcon} size={16} />
        <span>
          {rich('Sort<rest> by: {order}</rest>', {
            rest: <Current />,
            order: sorts.find(({ chosen }) => chosen)?.label,
          })}
        </span>
      </summary>
      <nav aria-label={t('Sort')}>
        {sorts.map(({ label, to, chosen }) => (
          <Link
            key={to}
            to={to}
            preventScrollReset
            aria-current={chosen || undefined}
            onClick={fold}
          >
            {label}
          </Link>
        ))}
      </nav>
    </Root>
  );
}
