import { color, fontSize } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { BarChart, type Bar } from '../../shared/charts/bar-chart';
import { shortDay } from '../../shared/formatting';
import { Panel } from '../../shared/layout/panel';
import { daysInBar } from './comparison';

const Figures = styled.details({
  fontSize: fontSize.sm,
  '& summary': { paddingBlock: 4, color: color.muted, cursor: 'pointer' },
  '& table': { inlineSize: '100%', borderCollapse: 'collapse' },
  '& :is(th,td)': {
    padding: '6px 0 6px 8px',
    borderBlockEnd: `1px solid ${color.line}`,
    fontWeight: 400,
    textAlign: 'end',
  },
  '& th:first-of-type': { paddingInlineStart: 0, textAlign: 'start' },
  '& thead': { color: color.muted },
});

type Days<Of> = { day: string; figures: Of }[];

interface Props<Of> {
  title: string;
  report: { today: string; days: Days<Of>; previous_days: Days<Of> };
  /** Of the days that one bar stands for. */
  valueOf(days: Of[]): number;
  format(value: number): string;
}

/** A period as bars, the one before as a line, and both as a table. */
export function TrendPanel<Of>({ title, report, valueOf, format }: Props<Of>): ReactNode {
  const { today, days, previous_days } = report;
  const size = daysInBar(days.length);
  function barOf(all: Days<Of>, at: number): Bar | undefined {
    const some = all.slice(at * size, (at + 1) * size);
    const ends = new Set([some[0], some.at(-1)].flatMap((each) => each?.day ?? []));
    const value = valueOf(some.map(({ figures }) => figures));
    return some[0] && { label: [...ends].map(shortDay).join(' – '), value, reading: format(value) };
  }
  const bars = Array.from({ length: Math.ceil(days.length / size) }).flatMap((_, at) => {
    const bar = barOf(days, at);
    return bar ? [{ ...bar, before: barOf(previous_days, at) }] : [];
  });
  const latest = days.filter(({ day }) => day <= today).length - 1;
  const highest = Math.max(...bars.map(({ value }) => value));

  return (
    <Panel
      title={title}
      aside={`By ${{ 1: 'day', 7: 'week' }[size] ?? 'four weeks'}${highest > 0 ? `, up to ${format(highest)}` : ''}`}
    >
      <BarChart
        key={`${days[0]?.day} ${days.length}`}
        title={title}
        bars={bars}
        startAt={Math.floor(latest / size)}
      />
      <Figures>
        <summary>Show as a table</summary>
        <table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">When</th>
              <th scope="col">This period</th>
              <th scope="col">Before</th>
            </tr>
          </thead>
          <tbody>
            {bars.map(({ label, reading, before }, at) => (
              <tr key={at}>
                <th scope="row">{label}</th>
                <td>{reading}</td>
                <td>{before?.reading}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Figures>
    </Panel>
  );
}

export const addUp =
  <Of,>(read: (figures: Of) => number) =>
  (days: Of[]): number =>
    days.reduce((sum, figures) => sum + read(figures), 0);
