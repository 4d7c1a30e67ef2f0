import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { useSettings, useSlice } from '@afiya/platform';
import { color, fontSize, gutter, media } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LanguageLinks } from '../language/language-links';
import { useTranslate } from '../language/use-translate';

const Root = styled.aside(
  css({
    '--focus-ring': color.accentLight,
    display: 'flex',
    alignItems: 'center',
    gap: 16,
    paddingInline: gutter,
    p: { flex: 1, minInlineSize: 0, paddingBlock: 7, overflowWrap: 'anywhere' },
    '@media (max-width:639px)': { 'p:not(:only-child)': { textAlign: 'start' } },
    background: color.greenDeep,
    color: color.ground,
    fontSize: fontSize.xs,
    letterSpacing: '.02em',
    textAlign: 'center',
    span: { display: 'none', [media.tablet]: { display: 'inline' } },
  }),
);

/** The merchant's announcement while there is one, and otherwise how the shop delivers. */
export function AnnouncementBar(): ReactNode {
  const { delivery_headline, express_headline, pickup_headline } = useSettings();
  const { announcement } = useSlice(navigationSlice);
  const t = useTranslate();
  const [first, ...others] = [delivery_headline, express_headline, pickup_headline].filter(Boolean);
  const text = <bdi>{announcement?.label}</bdi>;

  return (
    <Root aria-label={announcement ? t('Announcement') : t('Delivery')}>
      {announcement ? (
        <p>{announcement.to ? <Link to={announcement.to}>{text}</Link> : text}</p>
      ) : (
        <p>
          {first}
          <span>{others.map((line) => `\u2002·\u2002${line}`).join('')}</span>
        </p>
      )}
      <LanguageLinks />
    </Root>
  );
}
