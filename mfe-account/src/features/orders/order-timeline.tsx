import type { Order, Tracking } from '@afiya/contracts/cart-checkout/order';
import {
  checkIcon,
  closeIcon,
  color,
  formatDubaiDate,
  formatDubaiTime,
  Icon,
  media,
  rich,
  t,
  Text,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { timelineSteps } from './timeline-steps';

// Downwards on phones, and across on wider screens. The line into a step shows whether it was reached.
const Steps = styled.ol({
  display: 'grid',
  margin: 0,
  padding: 0,
  '& li': { position: 'relative', display: 'flex', gap: 14, minBlockSize: 62 },
  '& time span': { whiteSpace: 'nowrap' },
  '& li:last-child': { minBlockSize: 0 },
  '& li:not(:last-child)::after': {
    content: '""',
    position: 'absolute',
    insetBlock: '32px 4px',
    insetInline: '13px auto',
    border: `1px solid ${color.line}`,
  },
  '& li:has(+ [data-reached])::after': { borderColor: color.green },
  '& li > span': {
    display: 'grid',
    flex: 'none',
    placeItems: 'center',
    inlineSize: 28,
    blockSize: 28,
    border: `2px solid ${color.line}`,
    borderRadius: '50%',
    color: color.surface,
  },
  '& [data-reached] > span': { border: 0, background: color.green },
  '& [data-reached=setback] > span': { background: color.danger },
  [media.tablet]: {
    gridAutoFlow: 'column',
    gridAutoColumns: 'minmax(0,1fr)',
    '& li': { flexDirection: 'column', gap: 10, paddingInlineEnd: 12 },
    '& li:not(:last-child)::after': { insetBlock: '13px auto', insetInline: '36px 8px' },
  },
});

export function OrderTimeline({ order }: { order: Tracking | Order }): ReactNode {
  const steps = timelineSteps(
    order,
    'delivery_method' in order ? order.delivery_method : undefined,
  );
  return (
    <Steps aria-label={t('Progress')}>
      {steps.map(({ label, at, isSetback }, index) => (
        <li
          key={index}
          data-reached={at && (isSetback ? 'setback' : 'yes')}
          aria-current={index === order.timeline.length - 1 ? 'step' : undefined}
        >
          <span>
            {at && <Icon path={isSetback ? closeIcon : checkIcon} size={16} strokeWidth={2.4} />}
          </span>
          <div>
            <Text strong={Boolean(at)} tone={at ? 'ink' : 'muted'}>
              {label}
              {!at && <VisuallyHidden>{t(': still to come')}</VisuallyHidden>}
            </Text>
            {at && (
              <Text size="xs" tone="muted">
                <time dateTime={at}>
                  {rich('{date}, {time}', {
                    date: formatDubaiDate(at),
                    time: <span>{formatDubaiTime(at)}</span>,
                  })}
                </time>
              </Text>
            )}
          </div>
        </li>
      ))}
    </Steps>
  );
}
