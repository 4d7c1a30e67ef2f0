import { setOrderEmails } from '@afiya/contracts/backoffice/membership';
import { useCustomer, type PageProps } from '@afiya/platform';
import { Badge, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { describeRole } from '../../entities/staff/roles';
import { Screen } from '../../features/screen/screen';
import { FactorPanel } from '../../features/second-factor/factor-panel';
import { ActionButton } from '../../shared/forms/action-button';
import { Panel, PlainButtonLink } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({ data: me }: PageProps<typeof loader>): ReactNode {
  const { label, may } = describeRole(me.role);
  const isOn = me.order_emails;
  return (
    <Screen title="Your account" lead={useCustomer()?.email} narrow>
      <Panel title="Role and password" aside={<Badge>{label}</Badge>}>
        <Text size="sm">
          {may && `${may}. `}
          {me.has_password
            ? 'Your name, address and password are in your profile.'
            : 'You have no password yet, so you sign in by an e-mailed link.'}
        </Text>
        <Row>
          <PlainButtonLink href="/account/profile" variant="secondary" size="sm">
            {me.has_password ? 'Open your profile' : 'Set a password'}
          </PlainButtonLink>
        </Row>
      </Panel>
      <FactorPanel me={me} />
      <Panel
        title="New-order e-mails"
        aside={<Badge tone={isOn ? 'success' : 'neutral'}>{isOn ? 'On' : 'Off'}</Badge>}
      >
        <Text size="sm">
          {isOn ? 'You get an e-mail for each new order.' : 'You get no e-mail about new orders.'}{' '}
          An open back-office tab announces them either way, and counts them in its title.
        </Text>
        <Row>
          <ActionButton
            act={(api) => api.call(setOrderEmails, { body: { order_emails: !isOn } })}
            done={`New-order e-mails are ${isOn ? 'off' : 'on'}`}
          >
            {isOn ? 'Stop the e-mails' : 'E-mail me new orders'}
          </ActionButton>
        </Row>
      </Panel>
    </Screen>
  );
}
