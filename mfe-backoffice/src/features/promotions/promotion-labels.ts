import type { Promotion } from '@afiya/contracts/backoffice/promotions';
import type { BadgeTone } from '@afiya/shared-ui';
import { shortMoment } from '../../shared/formatting';
import { PROMOTIONS } from '../../shared/layout/admin-sections';

export const STATES: Record<Promotion['state'], { label: string; tone: BadgeTone }> = {
  running: { label: 'Running', tone: 'success' },
  scheduled: { label: 'Scheduled', tone: 'info' },
  ended: { label: 'Ended', tone: 'neutral' },
  unknown: { label: 'Not running', tone: 'neutral' },
};

export const promotionPath = (id: number | 'new'): string => `${PROMOTIONS}/${id}`;

export const periodOf = ({ starts_at, ends_at }: Promotion): string =>
  ends_at
    ? `${shortMoment(starts_at)} to ${shortMoment(ends_at)}`
    : `From ${shortMoment(starts_at)}, with no end`;
