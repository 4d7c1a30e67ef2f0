import {
  addStaff,
  removeStaff,
  resetSecondFactor,
  type StaffMember,
} from '@afiya/contracts/backoffice/staff';
import { useCustomer } from '@afiya/platform';
import { Badge, Button, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { describeRole } from '../../entities/staff/roles';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { RoleDialog } from './role-dialog';

/** Narrow enough for three to share a line on a phone. */
const Actions = styled(Row)({ '& > button': { paddingInline: 11 } });

export function MemberRow({
  member,
  isLastOwner,
}: {
  member: StaffMember;
  isLastOwner: boolean;
}): ReactNode {
  const { email, name, role, has_joined, has_second_factor } = member;
  const isMe = useCustomer()?.email === email;
  const [isChanging, setChanging] = useDialog(`role of ${email}`);
  const params = { email };

  return (
    <WrappingRow>
      <Lines>
        <Row gap={8}>
          <b>
            <bdi>{name}</bdi>
            {isMe && ' (you)'}
          </b>
          <Badge tone={role === 'owner' ? 'success' : 'neutral'}>{describeRole(role).label}</Badge>
          {!has_joined && <Badge tone="warning">Invited</Badge>}
        </Row>
        <MutedText>
          {email}
          {has_joined && (has_second_factor ? ' · Second factor on' : ' · No second factor')}
        </MutedText>
      </Lines>
      {isLastOwner ? (
        <MutedText>The only owner. Name another to step down.</MutedText>
      ) : (
        <Actions gap={2}>
          <Button
            variant="secondary"
            size="sm"
            aria-label={`Change role of ${email}`}
            onClick={() => setChanging(true)}
          >
            Change role
          </Button>
          {!has_joined && (
            <ActionButton
              variant="quiet"
              aria-label={`Invite again: ${email}`}
              act={(api) => api.call(addStaff, { body: params })}
              done={`A new link is being e-mailed to ${email}`}
            >
              Invite again
            </ActionButton>
          )}
          {has_second_factor && !isMe && (
            <ActionButton
              variant="quiet"
              aria-label={`Reset factor of ${email}`}
              act={(api) => api.call(resetSecondFactor, { params })}
              done={`The second factor of ${email} is reset`}
              ask={{
                title: 'Reset their second factor?',
                text: `${email} will be signed out everywhere, and can then sign in without a code. Make sure that it is really they who asked.`,
                confirm: 'Reset it',
                isDangerous: true,
              }}
            >
              Reset factor
            </ActionButton>
          )}
          {!isMe && (
            <ActionButton
              variant="quiet"
              aria-label={`Remove ${email}`}
              act={(api) => api.call(removeStaff, { params })}
              done={`${email} is no longer on the staff`}
              ask={{
                title: 'Remove them from the staff?',
                text: `${email} loses the back office at once, and keeps their shopper's account. API keys and webhooks that they made stay, so check Integrations.`,
                confirm: 'Remove them',
                isDangerous: true,
              }}
            >
              Remove
            </ActionButton>
          )}
        </Actions>
      )}
      {isChanging && <RoleDialog member={member} isMe={isMe} onClose={() => setChanging(false)} />}
    </WrappingRow>
  );
}
