import type { ReportName } from '@afiya/contracts/backoffice/report-names';
import { color, fontSize, gutter } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { REPORTS, SALES } from '../../shared/layout/admin-sections';
import { useListUrl } from '../../shared/lists/use-list-url';
import { REPORT_WORDING } from './report-wording';

const Tabs = styled.nav({
  position: 'relative',
  display: 'flex',
  marginInline: `calc(-1 * ${gutter})`,
  paddingInline: gutter,
  overflowX: 'auto',
  scrollbarWidth: 'thin',
  '& a': {
    flex: '1 0 auto',
    padding: '11px 9px',
    borderBlockEnd: `1px solid ${color.line}`,
    color: color.muted,
    fontSize: fontSize.sm,
    textAlign: 'center',
    textDecoration: 'none',
    outlineOffset: -3,
  },
  '& a:hover': { color: color.ink },
  '& a[aria-current]': {
    color: color.ink,
    fontWeight: 500,
    boxShadow: `inset 0 -2px ${color.green}`,
  },
});

const TABS = Object.entries(REPORT_WORDING).map(([name, { tab }]) => [name, tab] as const);
TABS.splice(1, 0, ['sales', 'Sales and VAT']);

/** The period goes along from one report to the next. */
export function ReportTabs({ current }: { current: ReportName | 'sales' }): ReactNode {
  const url = useListUrl();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const chosen = ref.current?.querySelector<HTMLElement>('[aria-current]');
    if (ref.current && chosen) ref.current.scrollLeft = chosen.offsetLeft - 120;
  }, [current]);

  function pathOf(name: string): string {
    const view = name === 'overview' || name === 'sales' ? '' : name;
    const query = Object.entries({
      view,
      from: url.get('from'),
      to: url.get('to'),
      imported: url.get('imported'),
    });
    const search = new URLSearchParams(query.filter(([, value]) => value));
    return `${name === 'sales' ? SALES : REPORTS}?${search}`.replace(/\?$/, '');
  }

  return (
    <Tabs ref={ref} aria-label="Reports">
      {TABS.map(([name, label]) => (
        <Link key={name} to={pathOf(name)} aria-current={name === current ? 'page' : undefined}>
          {label}
        </Link>
      ))}
    </Tabs>
  );
}
