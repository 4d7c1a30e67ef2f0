import { accountMenu } from '@afiya/contracts/account/slots';
import { Slot } from '@afiya/platform';
import { color, fontSize, gutter, Icon, media, radius, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, type ReactNode } from 'react';
import { NavLink } from 'react-router';
import { ACCOUNT_LINKS } from '../../entities/customer/account-links';

// A row of pills that scrolls on phones, and a column on desktops.
const Root = styled.nav({
  position: 'relative',
  display: 'flex',
  gap: 6,
  marginInline: `calc(-1 * ${gutter})`,
  padding: `4px ${gutter}`,
  overflowX: 'auto',
  scrollbarWidth: 'none',
  '& a': {
    display: 'flex',
    flex: 'none',
    alignItems: 'center',
    gap: 8,
    minBlockSize: 44,
    paddingInline: 14,
    borderRadius: radius.pill,
    background: color.sand,
    fontSize: fontSize.sm,
    textDecoration: 'none',
  },
  [media.desktop]: {
    flexDirection: 'column',
    gap: 2,
    margin: 0,
    padding: 0,
    overflow: 'visible',
    '& a': { gap: 12, borderRadius: radius.md, background: 'none', fontSize: fontSize.md },
    '& a:hover': { background: color.sand },
  },
  '&& a[aria-current]': { background: color.green, color: color.surface },
});

export function AccountNav(): ReactNode {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const nav = ref.current;
    const current = nav?.querySelector<HTMLElement>('[aria-current]');
    if (nav && current)
      nav.scrollLeft = current.offsetLeft - (nav.clientWidth - current.clientWidth) / 2;
  }, []);

  return (
    <Root ref={ref} aria-label={t('Your account')}>
      {ACCOUNT_LINKS.map(({ to, label, icon }) => (
        <NavLink key={to} to={to}>
          <Icon path={icon} />
          {label}
        </NavLink>
      ))}
      <Slot slot={accountMenu} props={{ place: 'page' }} />
    </Root>
  );
}
