import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { Badge, type BadgeTone } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount, shortDate } from '../../shared/formatting';

const STATES: Record<ManagedBatch['state'], { label: string; tone: BadgeTone }> = {
  on_sale: { label: 'Selling', tone: 'success' },
  too_old: { label: 'Too old to sell', tone: 'warning' },
  recalled: { label: 'Recalled', tone: 'danger' },
  unknown: { label: 'Not on sale', tone: 'neutral' },
};

export function BatchBadges({ batch }: { batch: ManagedBatch }): ReactNode {
  const { state, quantity, markdown_percent: percent } = batch;
  const isGone = state === 'on_sale' && quantity === 0;
  const { label, tone } = isGone
    ? ({ label: 'Sold out', tone: 'neutral' } as const)
    : STATES[state];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      {percent && state === 'on_sale' && !isGone && <Badge tone="sale">{percent}% off</Badge>}
    </>
  );
}

/** "2 × L2207, best before 31 Mar 2028" */
export function describeUnits(part: {
  quantity: number;
  code: string;
  expires_on: string;
}): string {
  const unbrokenDate = shortDate(part.expires_on).replaceAll(' ', '\u00a0');
  return `${formatCount(part.quantity)} × \u2068${part.code}\u2069, best before ${unbrokenDate}`;
}

/** A line's batches, and then what is in none. Nothing for a line that has no batch. */
export function describeLine(
  parts: Parameters<typeof describeUnits>[0][],
  units: number,
): string[] {
  const undated = parts.reduce((left, { quantity }) => left - quantity, units);
  const rest = parts.length > 0 && undated > 0 ? [`${formatCount(undated)} × undated`] : [];
  return [...parts.map(describeUnits), ...rest];
}
