import { t } from '@afiya/shared-ui';

export const formatCount = (count: number): string => count.toLocaleString('en').replace('-', '−');

export const formatPoints = (count: number): string =>
  t('{count, plural, one {{shown} point} other {{shown} points}}', {
    count: Math.abs(count),
    shown: formatCount(count),
  });
