import { t } from '@afiya/shared-ui';

export const productCount = (count: number): string =>
  t('{count, plural, one {# product} other {# products}}', { count });
