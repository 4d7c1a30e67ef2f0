import { setStaffPolicy, type StaffMember } from '@afiya/contracts/backoffice/staff';
import { useCustomer } from '@afiya/platform';
import { Badge, ButtonLink, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { OWN_ACCOUNT } from '../../shared/layout/admin-sections';
import { Panel } from '../../shared/layout/panel';

export function PolicyPanel({
  staff,
  isRequired,
}: {
  staff: StaffMember[];
  isRequired: boolean;
}): ReactNode {
  const me = useCustomer()?.email;
  const covered = staff.filter((member) => member.has_second_factor);
  const question = isRequired
    ? {
        title: 'Make the second factor optional?',
        text: 'Those who have one keep it, and may turn it off.',
        confirm: 'Make it optional',
      }
    : {
        title: 'Require a second factor?',
        text: 'Anyone without one must set it up before they can do anything else in the back office, even if they are signed in now.',
        confirm: 'Require it',
      };

  return (
    <Panel
      title="Second factor"
      aside={
        <Badge tone={isRequired ? 'success' : 'neutral'}>
          {isRequired ? 'Required' : 'Optional'}
        </Badge>
      }
    >
      <Text size="sm">
        With a code from an authenticator app, a stolen password or mailbox does not open the back
        office. It is set up for {covered.length} of {staff.length}.
      </Text>
      <Row>
        {isRequired || covered.some(({ email }) => email === me) ? (
          <ActionButton
            act={(api) =>
              api.call(setStaffPolicy, { body: { requires_second_factor: !isRequired } })
            }
            done={`A second factor is now ${isRequired ? 'optional' : 'required'}`}
            ask={question}
          >
            {isRequired ? 'Make it optional' : 'Require it of everyone'}
          </ActionButton>
        ) : (
          <ButtonLink to={OWN_ACCOUNT} variant="secondary" size="sm">
            Set up yours, to require it
          </ButtonLink>
        )}
      </Row>
    </Panel>
  );
}
