import { color, Drawer, Icon, media, menuIcon, radius } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router';
import { groupsFor, HOME, isIn, ORDERS, TAB_BAR_HEIGHT } from '../../shared/layout/admin-sections';
import { useRole } from '../../shared/use-can';
import { NewOrderBadge } from './new-order-badge';
import { Menu } from './section-menu';

const Root = styled.nav({
  position: 'fixed',
  zIndex: 5,
  inset: 'auto 0 0',
  display: 'grid',
  gridAutoColumns: '1fr',
  gridAutoFlow: 'column',
  blockSize: TAB_BAR_HEIGHT,
  borderBlockStart: `1px solid ${color.line}`,
  background: color.surface,
  '& > a > b': { position: 'absolute', insetBlockStart: 4, insetInlineStart: 'calc(50% + 6px)' },
  '& > :is(a,button)': {
    position: 'relative',
    display: 'grid',
    placeContent: 'center',
    justifyItems: 'center',
    padding: 0,
    border: 0,
    background: 'none',
    color: color.muted,
    fontSize: '.72rem',
    textDecoration: 'none',
    outlineOffset: -4,
  },
  '& svg': { boxSizing: 'content-box', padding: '4px 16px', borderRadius: radius.pill },
  '& > [aria-current]': {
    color: color.green,
    fontWeight: 600,
    '& svg': { background: color.greenSoft },
  },
  [media.desktop]: { display: 'none' },
});

export function TabBar(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const role = useRole();
  const { pathname } = useLocation();
  const tabs = groupsFor(role)
    .flatMap(({ sections }) => sections)
    .filter(({ isTab }) => isTab);
  const isUnderMore = !tabs.some((tab) => isIn(tab, pathname));
  const close = () => setOpen(false);
  return (
    <>
      <Root aria-label="Main screens">
        {tabs.map(({ to, label, icon }) => (
          <NavLink key={to} to={to} end={to === HOME}>
            <Icon path={icon} size={22} />
            {label}
            {to === ORDERS && <NewOrderBadge />}
          </NavLink>
        ))}
        <button
          type="button"
          aria-haspopup="dialog"
          aria-current={isUnderMore || undefined}
          onClick={() => setOpen(true)}
        >
          <Icon path={menuIcon} size={22} />
          More
        </button>
      </Root>
      <Drawer title="Back office" open={isOpen} onClose={close}>
        <Menu onChoose={close} />
      </Drawer>
    </>
  );
}
