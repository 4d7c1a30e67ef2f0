import { color, font, fontSize, media, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

const Root = styled.ul({
  display: 'grid',
  gridTemplateColumns: 'repeat(2,minmax(0,1fr))',
  gap: 10,
  padding: 0,
  listStyle: 'none',
  [media.tablet]: { gridTemplateColumns: 'repeat(4,minmax(0,1fr))', gap: 12 },
  '& li > *': {
    display: 'grid',
    alignContent: 'space-between',
    gap: 2,
    blockSize: '100%',
    padding: '12px 16px',
    border: `1px solid ${color.line}`,
    borderRadius: radius.md + 4,
    background: color.surface,
    color: color.muted,
    fontSize: fontSize.sm,
    textDecoration: 'none',
  },
  '&:has(small) li > *': { alignContent: 'start' },
  '& small': { fontSize: fontSize.xs },
  '& a:hover': { borderColor: color.edge },
  '& b': { color: color.ink, font: `450 clamp(1.15rem,.95rem + .8vw,1.7rem)/1.3 ${font.heading}` },
});

export function KeyFigures({
  of,
}: {
  of: { label: string; value: string; to?: string; note?: string }[];
}): ReactNode {
  return (
    <Root>
      {of.map(({ label, value, to, note }) => {
        const content = (
          <>
            {label} <b>{value}</b>
            {note && <small> {note}</small>}
          </>
        );
        return <li key={label}>{to ? <Link to={to}>{content}</Link> : <p>{content}</p>}</li>;
      })}
    </Root>
  );
}
