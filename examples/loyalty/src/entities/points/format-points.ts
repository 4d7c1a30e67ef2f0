export const formatCount = (count: number): string => count.toLocaleString('en').replace('-', '−');

export const formatPoints = (count: number): string =>
  `${formatCount(count)} ${Math.abs(count) === 1 ? 'point' : 'points'}`;
