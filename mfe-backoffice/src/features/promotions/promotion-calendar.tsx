import type { Promotion } from '@afiya/contracts/backoffice/promotions';
import {
  arrowLeftIcon,
  arrowRightIcon,
  Icon,
  ButtonLink,
  color,
  fontSize,
  formatDubaiDate,
  radius,
  Row,
  VisuallyHidden,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { pluralise } from '../../shared/formatting';
import { MutedText, Panel, WIDE } from '../../shared/layout/panel';
import { useListUrl } from '../../shared/lists/use-list-url';
import { asTyped, DAY_MS, monthAfter, monthOf, startOfMonth } from './dubai-calendar';
import { periodOf, promotionPath, STATES } from './promotion-labels';

const NAMES_WIDTH = 200;
const HEAD_HEIGHT = 40;
const BAR_COLOURS: Record<Promotion['state'], string> = {
  running: color.success,
  scheduled: `repeating-linear-gradient(135deg,${color.info} 0 4px,${color.infoSoft} 4px 6px)`,
  ended: color.edge,
  unknown: color.edge,
};

const Chart = styled.div({
  position: 'relative',
  paddingBlock: `${HEAD_HEIGHT}px 4px`,
  minBlockSize: 104,
});

/** Behind the bars. A narrow one numbers only its Mondays. */
const Days = styled.div({
  position: 'absolute',
  inset: 0,
  display: 'flex',
  color: color.muted,
  fontSize: '.6875rem',
  lineHeight: 1.5,
  '& > div': {
    flex: 1,
    display: 'grid',
    alignContent: 'start',
    justifyContent: 'center',
    minInlineSize: 0,
    paddingBlockStart: 2,
    textAlign: 'center',
  },
  '& > [data-weekend]': { background: color.ground },
  '& > [data-today]': { background: color.saffronSoft, color: color.saffronInk, fontWeight: 600 },
  '& > :not([data-monday]) > span': { visibility: 'hidden' },
  [WIDE]: {
    insetInlineStart: NAMES_WIDTH,
    '& > :not([data-monday]) > span': { visibility: 'visible' },
  },
});

const Lanes = styled.ul({ position: 'relative', padding: 0, listStyle: 'none' });

const Lane = styled(Link)({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignItems: 'center',
  gap: '2px 0',
  paddingBlock: 7,
  borderBlockStart: `1px solid ${color.line}`,
  fontSize: fontSize.sm,
  textDecoration: 'none',
  '&:hover': { background: color.wash },
  '& > [data-name]': {
    overflow: 'hidden',
    paddingInlineEnd: 12,
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  [WIDE]: { gridTemplateColumns: `${NAMES_WIDTH}px minmax(0,1fr)` },
});

/** An end that lies in another month is cut square. */
const Bar = styled.span<{ from: number; to: number; shade: string }>(({ from, to, shade }) => {
  const [start, end] = [Math.max(from, 0), Math.min(to, 1)];
  const [first, last] = [from < 0 ? 0 : radius.pill, to > 1 ? 0 : radius.pill];
  return {
    display: 'block',
    blockSize: 14,
    inlineSize: `max(6px,${((end - start) * 100).toFixed(2)}%)`,
    marginInlineStart: `min(${(start * 100).toFixed(2)}%,100% - 6px)`,
    borderRadius: [first, last, last, first].map((size) => `${size}px`).join(' '),
    background: shade,
  };
});

const Key = styled(MutedText)<{ shade: string }>(({ shade }) => ({
  '&::before': {
    content: '""',
    display: 'inline-block',
    inlineSize: 14,
    blockSize: 8,
    marginInlineEnd: 6,
    borderRadius: radius.pill,
    background: shade,
  },
}));

const Nothing = styled.p({
  position: 'relative',
  paddingBlock: 16,
  color: color.muted,
  fontSize: fontSize.sm,
  textAlign: 'center',
});

interface Props {
  month: string;
  now: string;
  promotions: Promotion[];
  /** How many run in the month, which can be more than are drawn. */
  total: number;
}

/** A month from left to right, with a bar for each promotion, so that overlaps and gaps show. */
export function PromotionCalendar({ month, now, promotions, total }: Props): ReactNode {
  const url = useListUrl();
  const start = Date.parse(startOfMonth(month));
  const length = Date.parse(startOfMonth(monthAfter(month, 1))) - start;
  const shareAt = (instant: string | null) =>
    instant ? (Date.parse(instant) - start) / length : 2;
  const title = formatDubaiDate(start).slice(2);
  const days = Array.from({ length: length / DAY_MS }, (_, at) =>
    asTyped(start + at * DAY_MS).slice(0, 10),
  );
  const step = (to: string, label: ReactNode, name?: string) => (
    <ButtonLink
      to={url.with({ month: to, page: url.get('page') })}
      variant="secondary"
      size="sm"
      aria-label={name}
      preventScrollReset
    >
      {label}
    </ButtonLink>
  );

  return (
    <Panel
      title={title}
      aside={
        <Row as="nav" aria-label="Months" gap={6}>
          {month !== monthOf(now) && step('', 'This month')}
          {step(monthAfter(month, -1), <Icon path={arrowLeftIcon} size={16} />, 'Previous month')}
          {step(monthAfter(month, 1), <Icon path={arrowRightIcon} size={16} />, 'Next month')}
        </Row>
      }
    >
      <Chart>
        <Days aria-hidden>
          {days.map((day, at) => {
            const weekday = new Date(day).getUTCDay();
            return (
              <div
                key={day}
                data-monday={weekday === 1 || undefined}
                data-weekend={weekday % 6 === 0 || undefined}
                data-today={asTyped(now).startsWith(day) || undefined}
              >
                <span>{'SMTWTFS'[weekday]}</span>
                <span>{at + 1}</span>
              </div>
            );
          })}
        </Days>
        {promotions.length === 0 ? (
          <Nothing>No promotion runs in {title}.</Nothing>
        ) : (
          <Lanes aria-label={`Promotions in ${title}`}>
            {promotions.map((each) => (
              <li key={each.id}>
                <Lane to={promotionPath(each.id)} title={`${each.summary}. ${periodOf(each)}`}>
                  <span data-name>
                    <bdi>{each.name}</bdi>
                    <VisuallyHidden>
                      , {STATES[each.state].label}, {periodOf(each)}
                    </VisuallyHidden>
                  </span>
                  <Bar
                    from={shareAt(each.starts_at)}
                    to={shareAt(each.ends_at)}
                    shade={BAR_COLOURS[each.state]}
                  />
                </Lane>
              </li>
            ))}
          </Lanes>
        )}
      </Chart>
      <Row gap={14}>
        {(['running', 'scheduled', 'ended'] as const).map((state) => (
          <Key key={state} shade={BAR_COLOURS[state]} aria-hidden>
            {STATES[state].label}
          </Key>
        ))}
        {total > promotions.length && (
          <MutedText>
            The list below has {pluralise(total - promotions.length, 'more promotion')} of this
            month.
          </MutedText>
        )}
      </Row>
    </Panel>
  );
}
