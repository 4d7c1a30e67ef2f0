import type { PageMeta } from '@afiya/contracts/common/paging';
import {
  ButtonLink,
  checkIcon,
  color,
  EmptyState,
  fontSize,
  Row,
  searchIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount, pluralise, pluralOf } from '../formatting';
import { INSET, MutedText, Surface, WIDE } from '../layout/panel';
import { useListUrl } from './use-list-url';

export const Rows = styled.ul({
  padding: 0,
  listStyle: 'none',
  fontSize: fontSize.sm,
  '& > li': {
    position: 'relative',
    padding: `12px ${INSET}`,
    borderBlockStart: `1px solid ${color.line}`,
  },
  'section > &:first-child > li:first-of-type': { border: 0 },
});

/** Stretches over its row. Controls in the same row sit in an `AboveRowLink`. */
export const RowLink = styled(Link)({
  fontWeight: 500,
  textDecoration: 'none',
  '&::after': { content: '""', position: 'absolute', inset: 0 },
  '&:hover::after': { background: color.wash, opacity: 0.4 },
});

export const AboveRowLink = styled.div({ position: 'relative', zIndex: 1 });

/** A row's first line, and quieter ones under it. */
export const Lines = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  justifyItems: 'start',
  overflowWrap: 'anywhere',
});

/** A row of some text and, opposite it, its controls. */
export const SplitRow = styled.li({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  alignItems: 'center',
  gap: 12,
});

/** The same, with the controls under the text where there is little room. */
export const WrappingRow = styled(SplitRow)({
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: '8px 24px',
  [WIDE]: { gridTemplateColumns: 'minmax(0,1fr) auto' },
});

/** Two columns of text and a figure. Where there is little room, the texts stand one above the other. */
export const FigureRow = styled.li({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr) auto',
  gap: '4px 16px',
  '& > :last-of-type': { gridArea: '1/-2/span 2', alignContent: 'start', justifyItems: 'end' },
  [WIDE]: {
    gridTemplateColumns: 'minmax(0,1fr) minmax(0,1fr) 132px',
    alignItems: 'center',
    '& > :last-of-type': { gridArea: 'auto' },
  },
});

/** A shopper's own words, with their line breaks. */
export const ShopperText = styled.p({ marginBlock: 4, whiteSpace: 'pre-line' });

export function Pager({ meta, noun }: { meta: PageMeta; noun: string }): ReactNode {
  const url = useListUrl();
  const { current_page: page, last_page: last, per_page: size, total } = meta;
  const range = `${formatCount((page - 1) * size + 1)}–${formatCount(Math.min(page * size, total))} of `;
  const step = (to: number, label: string) =>
    to >= 1 &&
    to <= last && (
      <ButtonLink to={url.with({ page: `${to}` })} variant="secondary" size="sm">
        {label}
      </ButtonLink>
    );
  return (
    <Row spread>
      <MutedText role="status">
        {last > 1 && range}
        {pluralise(total, noun)}
      </MutedText>
      {last > 1 && (
        <Row as="nav" aria-label="Pages" gap={8}>
          {step(page - 1, 'Previous')}
          {step(page + 1, 'Next')}
        </Row>
      )}
    </Row>
  );
}

interface Props {
  meta: PageMeta;
  noun: string;
  /** For a list that has nothing in it, rather than nothing that matches. */
  empty: ReactNode;
  /** For the views that are queues of work, where an empty one is good news. */
  whenDone?: Record<string, string>;
  head?: ReactNode;
  children: ReactNode;
}

export function List({ meta, noun, empty, whenDone = {}, head, children }: Props): ReactNode {
  const url = useListUrl();
  if (meta.total > 0) {
    return (
      <>
        <Surface>
          {head}
          <Rows aria-label={pluralOf(noun)}>{children}</Rows>
        </Surface>
        <Pager meta={meta} noun={noun} />
      </>
    );
  }
  const view = url.get('view');
  if (Object.hasOwn(whenDone, view) && !url.get('q') && !url.get('page')) {
    return (
      <Surface>
        <EmptyState title={whenDone[view] ?? ''} icon={checkIcon} />
      </Surface>
    );
  }
  const unfiltered = url.with({ q: '', view: '' });
  return (
    <Surface>
      {unfiltered === url.with({}) ? (
        empty
      ) : (
        <EmptyState
          title={`No ${pluralOf(noun)} here`}
          icon={searchIcon}
          action={
            <ButtonLink to={unfiltered} variant="secondary">
              Clear the filters
            </ButtonLink>
          }
        >
          {url.get('q') && `Nothing matches “${url.get('q')}”.`}
        </EmptyState>
      )}
    </Surface>
  );
}
