import { arrowLeftIcon, Button, ButtonLink, color, gutter, Icon, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { printerIcon } from '../../shared/icons';

/** Lines and no fills, so that it prints the same on a label printer with no colour. */
export const Paper = styled.article({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 24,
  marginBlockEnd: 16,
  padding: 'clamp(20px,5vw,48px)',
  border: `1px solid ${color.line}`,
  background: color.surface,
  '@media print': { gap: 16, margin: 0, padding: '6mm 6mm 0', border: 0, fontSize: '10pt' },
  // A label printer's A6 or 4 by 6 inches gets the A5 layout, smaller.
  '@media print and (max-width: 120mm)': { zoom: 0.72 },
  '&:not(:last-child)': { breakAfter: 'page' },
  '& > div': { alignItems: 'start' },
  '& :is(h1,h2)': { color: color.green, fontSize: '1.6rem' },
  '& thead tr': { borderBlockEnd: `2px solid ${color.green}` },
  '& table': { borderCollapse: 'collapse' },
  '& tr': { borderBlockEnd: `1px solid ${color.edge}`, breakInside: 'avoid' },
  '& :is(th,td)': { padding: '10px 0', textAlign: 'start', overflowWrap: 'anywhere' },
  '& :is(th,td):last-of-type': { inlineSize: 90, textAlign: 'end' },
  '& td:last-of-type': { fontSize: '1.25rem', fontWeight: 600 },
});

export const PaperPage = styled.main({
  inlineSize: '100%',
  maxInlineSize: 820,
  marginInline: 'auto',
  padding: `20px ${gutter} 48px`,
  '@media print': { maxInlineSize: 'none', padding: 0 },
});

const Tools = styled(Row)({ marginBlockEnd: 16, '@media print': { display: 'none' } });

export function PaperTools({
  back,
  canPrint = true,
}: {
  back: { to: string; label: string };
  canPrint?: boolean;
}): ReactNode {
  return (
    <Tools spread>
      <ButtonLink to={back.to} variant="quiet">
        <Icon path={arrowLeftIcon} size={18} />
        {back.label}
      </ButtonLink>
      <Button disabled={!canPrint} onClick={() => print()}>
        <Icon path={printerIcon} size={18} />
        Print
      </Button>
    </Tools>
  );
}
