import {
  formatVital,
  ratingOf,
  VITALS,
  type ErrorGroup,
  type ReleaseVitals,
} from '@afiya/contracts/releases/monitoring';
import { Badge, color, fontSize, radius, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { formatCount, pluralise, shortMoment } from '../../shared/formatting';
import { MutedText, WIDE } from '../../shared/layout/panel';
import type { ReleaseReport } from './load-reports';

const NAMES = { lcp: 'Loading (LCP)', inp: 'Response (INP)', cls: 'Shifting (CLS)' };
const RATINGS = {
  good: ['success', 'Good'],
  'needs work': ['warning', 'Needs work'],
  poor: ['danger', 'Poor'],
} as const;

const Root = styled(Stack)({ gridColumn: '1/-1' });

const Figures = styled.dl({
  display: 'grid',
  gridTemplateColumns: 'repeat(3,minmax(0,180px))',
  gap: 8,
  dt: { color: color.muted, fontSize: fontSize.xs },
  dd: {
    display: 'grid',
    justifyItems: 'start',
    gap: '2px 8px',
    margin: 0,
    [WIDE]: { display: 'flex', alignItems: 'center' },
  },
});

const Group = styled.details({
  borderRadius: radius.sm,
  background: color.sand,
  overflowWrap: 'anywhere',
  summary: { padding: '11px 12px' },
  '& > div': { padding: '0 12px 12px' },
  pre: { margin: '6px 0 0', fontSize: fontSize.xs, whiteSpace: 'pre-wrap' },
});

function Vitals({ of }: { of: ReleaseVitals }): ReactNode {
  const visits = Math.max(...VITALS.map((vital) => of[vital]?.samples ?? 0));
  return (
    <Stack gap={4}>
      <Figures>
        {VITALS.map((vital) => {
          const p75 = of[vital]?.p75;
          const [tone, rating] = RATINGS[ratingOf(vital, p75 ?? 0)];
          return (
            <div key={vital}>
              <dt>{NAMES[vital]}</dt>
              {p75 === undefined ? (
                <dd>Not measured</dd>
              ) : (
                <dd>
                  <b>{formatVital(vital, p75)}</b> <Badge tone={tone}>{rating}</Badge>
                </dd>
              )}
            </div>
          );
        })}
      </Figures>
      <MutedText>The 75th percentile of {pluralise(visits, 'visit')} in the last 28 days</MutedText>
    </Stack>
  );
}

function ErrorDetails({ of }: { of: ErrorGroup }): ReactNode {
  return (
    <Group>
      <summary>
        <b>{formatCount(of.count)} ×</b> <bdi>{of.message || 'An error with no message'}</bdi>
      </summary>
      <div>
        <MutedText>
          Last seen {shortMoment(of.last_seen_at)}
          {of.route && ` on ${of.route}`}
        </MutedText>
        {of.stack && <pre>{of.stack}</pre>}
      </div>
    </Group>
  );
}

/** How a release does in shoppers' browsers: its speed, and its commonest errors. */
export function BrowserReport({ remote, of }: { remote: string; of: ReleaseReport }): ReactNode {
  const { vitals, errors, groups } = of;
  return (
    <Root gap={8}>
      {vitals ? (
        <Vitals of={vitals} />
      ) : (
        <MutedText>No browser has measured its speed yet</MutedText>
      )}
      {errors.map((group, at) => (
        <ErrorDetails key={at} of={group} />
      ))}
      {groups > errors.length && (
        <MutedText>
          <code>afiya release errors {remote}</code> lists {groups - errors.length} more
        </MutedText>
      )}
    </Root>
  );
}
