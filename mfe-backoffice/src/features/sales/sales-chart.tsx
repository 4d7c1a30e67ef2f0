import type { Sales } from '@afiya/contracts/backoffice/sales';
import { color, fontSize, formatAed, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { MutedText } from '../../shared/layout/panel';
import { pluralise, shortDay } from '../../shared/formatting';

const HEIGHT = 100;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

const Plot = styled.div({
  borderRadius: 4,
  touchAction: 'pan-y',
  '& svg': { inlineSize: '100%', blockSize: 'clamp(110px,20cqi,190px)' },
  '& rect': { fill: color.green },
  '& [data-sign="0"]': { fill: color.line },
  '& [data-sign="-1"]': { fill: color.danger },
  // Outlined, since the accent may be as pale as the panel.
  '& rect[data-pointed]': {
    fill: color.saffron,
    stroke: color.saffronInk,
    vectorEffect: 'non-scaling-stroke',
  },
});

const Reading = styled(Row)({ fontSize: fontSize.sm, '& b': { fontWeight: 500 } });

/** A bar a day. Pointing at one, or the arrow keys, reads it out. */
export function SalesChart({ days }: Pick<Sales, 'days'>): ReactNode {
  const last = days.length - 1;
  const [pointed, setPointed] = useState(last);
  const at = Math.max(0, Math.min(pointed, last));
  const shown = days[at];
  if (!shown) return null;

  const amounts = days.map(({ total }) => total.amount);
  // A day of more refunds than sales hangs below the line.
  const [low, high] = [Math.min(0, ...amounts), Math.max(1, ...amounts)];
  const y = (amount: number) => Math.round(((high - amount) / (high - low)) * (HEIGHT - 1));
  const sales = `${formatAed(shown.total.amount)} from ${pluralise(shown.invoices, 'order')}`;

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.floor(((clientX - left) / width) * days.length));
  }
  function step(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    setPointed(at + by);
  }

  return (
    <Stack gap={6}>
      <Reading spread aria-hidden>
        <MutedText>{shortDay(shown.day)}</MutedText>
        <b>{sales}</b>
      </Reading>
      <Plot
        role="slider"
        tabIndex={0}
        aria-label="Sales by day"
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={`${shortDay(shown.day)}: ${sales}`}
        onPointerMove={point}
        onPointerDown={point}
        onKeyDown={step}
      >
        <svg viewBox={`0 0 ${days.length * 10} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
          {amounts.map((amount, day) => (
            <rect
              key={day}
              x={day * 10 + 1.5}
              width={7}
              y={y(Math.max(amount, 0))}
              height={Math.abs(y(amount) - y(0)) + 1}
              data-sign={Math.sign(amount)}
              data-pointed={day === at || undefined}
            />
          ))}
        </svg>
      </Plot>
      <Row spread aria-hidden>
        <MutedText>{shortDay(days[0]?.day ?? shown.day)}</MutedText>
        <MutedText>{shortDay(days[last]?.day ?? shown.day)}</MutedText>
      </Row>
    </Stack>
  );
}
