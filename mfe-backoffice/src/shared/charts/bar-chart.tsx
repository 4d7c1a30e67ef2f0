import { color, fontSize, Row, Stack } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { MutedText } from '../layout/panel';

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
  '& line': { stroke: color.ink, vectorEffect: 'non-scaling-stroke' },
  '& path': {
    fill: 'none',
    stroke: color.edge,
    strokeWidth: 1.5,
    strokeLinejoin: 'round',
    vectorEffect: 'non-scaling-stroke',
  },
  // Outlined, since the accent may be as pale as the panel.
  '& rect[data-pointed]': {
    fill: color.saffron,
    stroke: color.saffronInk,
    vectorEffect: 'non-scaling-stroke',
  },
});

const Reading = styled(Row)({ fontSize: fontSize.sm, '& b': { fontWeight: 500 } });

const LineKey = styled(MutedText)({
  '&::after': {
    content: '""',
    display: 'inline-block',
    inlineSize: 18,
    marginInlineStart: 8,
    verticalAlign: 'middle',
    borderBlockStart: `2px solid ${color.edge}`,
  },
});

export interface Bar {
  label: string;
  value: number;
  /** The value in words. */
  reading: string;
  /** Drawn as a line, to compare with. */
  before?: Omit<Bar, 'before'>;
}

/** Pointing at a bar, or the arrow keys, reads it out. */
export function BarChart({
  title,
  bars,
  startAt,
}: {
  title: string;
  bars: Bar[];
  startAt?: number;
}): ReactNode {
  const last = bars.length - 1;
  const [pointed, setPointed] = useState(startAt ?? last);
  const at = Math.max(0, Math.min(pointed, last));
  const shown = bars[at];
  if (!shown) return null;

  const amounts = bars.map(({ value }) => value);
  const earlier = bars.flatMap(({ before }) => before?.value ?? []);
  // A day of more refunds than sales hangs below the line.
  const [low, high] = [Math.min(0, ...amounts, ...earlier), Math.max(1, ...amounts, ...earlier)];
  const y = (amount: number) => Math.round(((high - amount) / (high - low)) * (HEIGHT - 2)) + 1;
  const steps = earlier.map((amount, bar) => `${bar ? 'V' : 'M0 '}${y(amount)}h10`).join('');
  const readings = [shown, shown.before ?? []].flat();

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.floor(((clientX - left) / width) * bars.length));
  }
  function step(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    setPointed(at + by);
  }

  return (
    <Stack gap={6}>
      <div aria-hidden>
        <Reading spread>
          <MutedText>{shown.label}</MutedText>
          <b>{shown.reading}</b>
        </Reading>
        {earlier.length > 0 && (
          <Reading spread>
            <LineKey>{shown.before?.label ?? 'The period before is shorter'}</LineKey>
            <MutedText>{shown.before?.reading}</MutedText>
          </Reading>
        )}
      </div>
      <Plot
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={at}
        aria-valuetext={readings
          .map(({ label, reading }) => `${label}: ${reading}`)
          .join('. Before, ')}
        onPointerMove={point}
        onPointerDown={point}
        onKeyDown={step}
      >
        <svg viewBox={`0 0 ${bars.length * 10} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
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
          {low < 0 && <line x2={bars.length * 10} y1={y(0)} y2={y(0)} />}
          {earlier.some(Boolean) && <path d={steps} />}
        </svg>
      </Plot>
      <Row spread aria-hidden>
        <MutedText>{bars[0]?.label}</MutedText>
        <MutedText>{bars[last]?.label}</MutedText>
      </Row>
    </Stack>
  );
}
