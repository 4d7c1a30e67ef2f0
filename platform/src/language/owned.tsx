import { directionOf } from '@afiya/contracts/i18n/locale';
import type { ReactNode } from 'react';
import { OwnerContext } from '../host/context';
import type { Platform } from '../host/platform';

/**
 * Gives some content its owner. If that remote is in another language than the one around it, the
 * content is marked with its own language and direction.
 */
export function owned(
  { localeOf }: Platform,
  [outer, owner]: readonly [outer: string, owner: string],
  content: ReactNode,
  isInList?: boolean,
): ReactNode {
  const locale = localeOf(owner);
  const inside = <OwnerContext value={owner}>{content}</OwnerContext>;
  if (locale === localeOf(outer)) return inside;
  const Mark = isInList ? 'li' : 'div';
  return (
    <Mark className="shell-language" lang={locale} dir={directionOf(locale)}>
      {isInList ? <ul>{inside}</ul> : inside}
    </Mark>
  );
}
