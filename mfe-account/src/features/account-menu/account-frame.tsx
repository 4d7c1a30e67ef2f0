import { useCustomer } from '@afiya/platform';
import { color, font, media, rich, Stack, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { SignOutButton } from '../../entities/customer/sign-out-button';
import { Padded, PageFrame } from '../../shared/layout/page-frame';
import { PageHead, type PageHeadProps } from '../../shared/layout/page-head';
import { AccountNav } from './account-nav';

const Columns = styled.div({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  alignItems: 'start',
  gap: 24,
  [media.desktop]: { gridTemplateColumns: '224px minmax(0,1fr)', gap: 56 },
});

/** Hidden on a phone, where the header's menu has the same links. */
const DesktopOnly = styled.div({
  display: 'none',
  overflowWrap: 'anywhere',
  [media.desktop]: { display: 'block' },
  '& strong': { color: color.green, font: `450 1.3rem ${font.heading}` },
});

/** A page of the account. A guest, who can open some of them, gets it without the menu. */
export function AccountFrame({
  children,
  ...head
}: PageHeadProps & { children: ReactNode }): ReactNode {
  const customer = useCustomer();
  if (!customer) return <PageFrame {...head}>{children}</PageFrame>;
  return (
    <Padded measure="medium">
      <Columns>
        <Stack gap={20}>
          <DesktopOnly>
            <strong>{rich('Hello, {name}', { name: <bdi>{customer.first_name}</bdi> })}</strong>
            <Text size="sm" tone="muted">
              <bdi>{customer.email}</bdi>
            </Text>
          </DesktopOnly>
          <AccountNav />
          <DesktopOnly>
            <SignOutButton />
          </DesktopOnly>
        </Stack>
        {/* Another customer starts with nothing of the last one's typing. */}
        <Stack gap={24} key={customer.id}>
          <PageHead {...head} />
          {children}
        </Stack>
      </Columns>
    </Padded>
  );
}
