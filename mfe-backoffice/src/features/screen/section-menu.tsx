import { backOfficeNavigation } from '@afiya/contracts/backoffice/slots';
import { Slot, useCustomer } from '@afiya/platform';
import { fontSize, Icon, lockIcon, media, radius, storeIcon, transition } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { leaveIcon } from '../../shared/icons';
import {
  groupsFor,
  isIn,
  ORDERS,
  OWN_ACCOUNT,
  type Section,
} from '../../shared/layout/admin-sections';
import { useRole } from '../../shared/use-can';
import { NewOrderBadge } from './new-order-badge';
import { useSignOut } from './use-sign-out';

function SectionLink({
  section,
  onChoose,
}: {
  section: Section;
  onChoose?: () => void;
}): ReactNode {
  const { to, label, icon } = section;
  const isCurrent = isIn(section, useLocation().pathname);
  return (
    <Link to={to} aria-current={isCurrent ? 'page' : undefined} onClick={onChoose}>
      <Icon path={icon} />
      {label}
      {to === ORDERS && <NewOrderBadge />}
    </Link>
  );
}

/** It takes its colours from the text around it, so it suits the sidebar and the drawer alike. */
const Root = styled.nav({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  gap: 12,
  // Two columns, so that a phone shows every section at once.
  '& ul': {
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill,minmax(148px,1fr))',
    gap: '0 2px',
    padding: 0,
    listStyle: 'none',
  },
  '& p': {
    padding: '0 12px 4px',
    fontSize: '.72rem',
    letterSpacing: '.08em',
    textTransform: 'uppercase',
    opacity: 0.8,
  },
  '& > ul': { marginBlockStart: 'auto', '& li:last-of-type': { gridColumn: '1/-1' } },
  '& :is(a,button)': {
    display: 'flex',
    alignItems: 'center',
    gap: 10,
    inlineSize: '100%',
    minBlockSize: 44,
    padding: '0 12px',
    border: 0,
    borderRadius: radius.sm,
    background: 'none',
    textDecoration: 'none',
    transition: `background ${transition}`,
    [media.desktop]: { minBlockSize: 28, fontSize: fontSize.sm },
    [media.hover]: { '&:hover': { background: 'color-mix(in srgb,currentColor 7%,transparent)' } },
  },
  '& a[aria-current]': {
    background: 'color-mix(in srgb,currentColor 13%,transparent)',
    fontWeight: 500,
  },
  '& small': {
    display: 'block',
    overflow: 'hidden',
    paddingInline: 12,
    fontSize: fontSize.xs,
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    opacity: 0.8,
  },
});

const TeamLinks = styled.div({ display: 'grid', gap: 2, '&:empty': { display: 'none' } });

export function Menu({ onChoose }: { onChoose?: () => void }): ReactNode {
  const customer = useCustomer();
  const role = useRole();

  const signOut = useSignOut();

  return (
    <Root aria-label="Back office">
      {groupsFor(role).map(({ title, sections }) => (
        <div key={title}>
          <p aria-hidden>{title}</p>
          <ul aria-label={title}>
            {sections.map((section) => (
              <li key={section.to}>
                <SectionLink section={section} onChoose={onChoose} />
              </li>
            ))}
          </ul>
        </div>
      ))}
      <TeamLinks onClick={({ target }) => (target as Element).closest('a') && onChoose?.()}>
        <Slot slot={backOfficeNavigation} />
      </TeamLinks>
      <ul>
        <li>
          <NavLink to={OWN_ACCOUNT} onClick={onChoose}>
            <Icon path={lockIcon} />
            Your account
          </NavLink>
        </li>
        <li>
          <a href="/">
            <Icon path={storeIcon} />
            View the shop
          </a>
        </li>
        <li>
          <button type="button" onClick={signOut}>
            <Icon path={leaveIcon} />
            Sign out
          </button>
          <small>{customer?.email}</small>
        </li>
      </ul>
    </Root>
  );
}
