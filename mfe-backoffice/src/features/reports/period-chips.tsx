import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Chips } from '../../shared/lists/list-filters';
import { useListUrl } from '../../shared/lists/use-list-url';
import { usualPeriods } from './sales-periods';

export function PeriodChips({
  today,
  from,
  to,
}: Record<'today' | 'from' | 'to', string>): ReactNode {
  const url = useListUrl();
  const usual = usualPeriods(today);
  const current = usual.find((each) => each.from === from && each.to === to);
  return (
    <Chips aria-label="Period">
      {usual.map((each) => (
        <Link
          key={each.label}
          to={url.with({ from: each.from, to: each.to })}
          aria-current={each === current || undefined}
        >
          {each.label}
        </Link>
      ))}
    </Chips>
  );
}
