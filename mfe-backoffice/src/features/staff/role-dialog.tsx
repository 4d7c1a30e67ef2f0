import { setStaffRole, type StaffMember } from '@afiya/contracts/backoffice/staff';
import type { StaffRole } from '@afiya/contracts/common/roles';
import { useHost } from '@afiya/platform';
import { Notice } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Lines } from '../../shared/lists/list';
import { RoleChoice } from './role-choice';

interface Props {
  member: StaffMember;
  isMe: boolean;
  onClose(): void;
}

export function RoleDialog({ member: { email, role }, isMe, onClose }: Props): ReactNode {
  const { api, session } = useHost();
  const done = useDone();
  const form = useForm(async (values) => {
    const body = { role: values.role as StaffRole };
    await api.call(setStaffRole, { params: { email }, body });
    if (isMe) await session.refresh();
    await done(`The role of ${email} is now ${body.role}`);
    onClose();
  });
  return (
    <FormDialog title="Change role" state={form} submit="Save role" onClose={onClose}>
      <Lines>This takes effect at once for {email}.</Lines>
      {isMe && <Notice tone="warning">If you step down, only another owner can undo it.</Notice>}
      <RoleChoice chosen={role} {...form.field('role')} />
    </FormDialog>
  );
}
