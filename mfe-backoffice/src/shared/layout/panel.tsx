import { buttonStyles, color, fontSize, radius, Stack, type ButtonLook } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useId, type ReactNode } from 'react';

export const INSET = 'clamp(14px,2vw,20px)';

/** Its rows lay themselves out by its width, not the screen's. */
export const Surface = styled.section({
  containerType: 'inline-size',
  border: `1px solid ${color.line}`,
  borderRadius: radius.md + 4,
  background: color.surface,
  overflow: 'clip',
});

export const TWO_COLUMNS = '@media (min-width:1180px)';
export const WIDE = '@container (min-width:660px)';

const Head = styled.div({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: '2px 12px',
  padding: `16px ${INSET} 12px`,
  color: color.muted,
  fontSize: fontSize.sm,
  '& h2': { color: color.ink, fontSize: '1.2rem' },
});

export const Inset = styled(Stack)({ padding: `4px ${INSET} ${INSET}` });

interface Props {
  title: string;
  /** A note or a link, opposite the title. */
  aside?: ReactNode;
  /** For rows that reach the panel's edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, aside, flush, children }: Props): ReactNode {
  const id = useId();
  return (
    <Surface aria-labelledby={id}>
      <Head>
        <h2 id={id}>{title}</h2>
        {aside}
      </Head>
      {flush ? children : <Inset>{children}</Inset>}
    </Surface>
  );
}

/** A main column and a narrow one, which follows it on a phone. */
export const Columns = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignItems: 'start',
  gap: 16,
  [TWO_COLUMNS]: { gridTemplateColumns: 'minmax(0,1fr) 340px' },
});

/** For what the router must not handle: a download, a mail program, a page of the shop. */
export const PlainButtonLink = styled.a<ButtonLook>(buttonStyles);

export const MutedText = styled.span({ color: color.muted, fontSize: '.8125rem' });

/** A form's panels, one under another. Wide content in one does not widen the others. */
export const PanelColumn = styled(Stack)({ gridTemplateColumns: 'minmax(0,1fr)' });
