import type { PageProps } from '@afiya/platform';
import { Button } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Screen } from '../../features/screen/screen';
import { InviteDialog } from '../../features/staff/invite-dialog';
import { MemberRow } from '../../features/staff/member-row';
import { PolicyPanel } from '../../features/staff/policy-panel';
import { useDialog } from '../../shared/forms/form-drafts';
import { Panel } from '../../shared/layout/panel';
import { Rows } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({
  data: { data: staff, requires_second_factor },
}: PageProps<typeof loader>): ReactNode {
  const [isInviting, setInviting] = useDialog('invitation');
  const owners = staff.filter(({ role }) => role === 'owner');
  return (
    <Screen
      title="Staff"
      lead="Who can open the back office, and what each may do."
      narrow
      actions={
        <Button size="sm" onClick={() => setInviting(true)}>
          Invite someone
        </Button>
      }
    >
      <Panel title="Members" flush>
        <Rows>
          {staff.map((member) => (
            <MemberRow
              key={member.email}
              member={member}
              isLastOwner={owners.length === 1 && owners[0] === member}
            />
          ))}
        </Rows>
      </Panel>
      <PolicyPanel staff={staff} isRequired={requires_second_factor} />
      {isInviting && <InviteDialog staff={staff} onClose={() => setInviting(false)} />}
    </Screen>
  );
}
