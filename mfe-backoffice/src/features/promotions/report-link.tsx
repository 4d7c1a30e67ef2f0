import type { PromotionDetail } from '@afiya/contracts/backoffice/promotions';
import { ButtonLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { REPORTS } from '../../shared/layout/admin-sections';

const DUBAI_OFFSET_MS = 4 * 60 * 60 * 1000;

const dayAt = (time: number) => new Date(time + DUBAI_OFFSET_MS).toISOString().slice(0, 10);

/** To the report of the days on which it ran, or has run so far. */
export function ReportLink({ promotion }: { promotion: PromotionDetail }): ReactNode {
  const { state, starts_at, ends_at } = promotion;
  const start = Date.parse(starts_at);
  const query = new URLSearchParams({ view: 'promotions', from: dayAt(start) });
  // Its end is the first instant without it.
  if (state === 'ended' && ends_at)
    query.set('to', dayAt(Math.max(start, Date.parse(ends_at) - 1)));
  return (
    <ButtonLink to={`${REPORTS}?${query}`} variant="secondary" size="sm">
      See its report
    </ButtonLink>
  );
}
