import { accountMenu } from '@afiya/contracts/account/slots';
import { Slot, useCustomer } from '@afiya/platform';
import { chevronRightIcon, color, Drawer, Icon, rich, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ACCOUNT_LINKS } from '../../entities/customer/account-links';
import { SignOutButton } from '../../entities/customer/sign-out-button';

const Links = styled.nav({
  marginBlock: '12px 24px',
  '& a': {
    display: 'grid',
    gridTemplateColumns: 'auto 1fr auto',
    alignItems: 'center',
    gap: 14,
    minBlockSize: 56,
    borderBlockEnd: `1px solid ${color.line}`,
    color: color.ink,
    textDecoration: 'none',
  },
  '& a:hover': { color: color.green, fontWeight: 500 },
});

export function AccountMenu({ onClose }: { onClose: () => void }): ReactNode {
  const customer = useCustomer();
  return (
    <Drawer
      title={rich('Hello, {name}', { name: <bdi>{customer?.first_name}</bdi> })}
      onClose={onClose}
    >
      <Text size="sm" tone="muted">
        <bdi>{customer?.email}</bdi>
      </Text>
      <Links
        aria-label={t('Account menu')}
        onClick={({ target }) => (target as Element).closest('a') && onClose()}
      >
        {ACCOUNT_LINKS.map(({ to, label, icon }) => (
          <Link key={to} to={to}>
            <Icon path={icon} size={22} />
            {label}
            <Icon path={chevronRightIcon} size={18} />
          </Link>
        ))}
        <Slot slot={accountMenu} props={{ place: 'drawer' }} />
      </Links>
      {/* Not in the footer, where a toast would cover it. */}
      <SignOutButton />
    </Drawer>
  );
}
