import { addStaff, STAFF_LINK_HOURS, type StaffMember } from '@afiya/contracts/backoffice/staff';
import type { StaffRole } from '@afiya/contracts/common/roles';
import { ApiError, useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { SecretDialog } from '../../shared/secret-dialog';
import { RoleChoice } from './role-choice';

export function InviteDialog({
  staff,
  onClose,
}: {
  staff: StaffMember[];
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [invited, setInvited] = useState<{ email: string; sign_in_url: string }>();

  const form = useForm(async (values) => {
    const email = values.email?.trim().toLowerCase() ?? '';
    // The call would change their role, which nobody expects of an invitation.
    if (staff.some((member) => member.email === email && member.has_joined)) {
      const errors = { email: ['They are already on the staff. Change their role in the list'] };
      throw new ApiError(422, { code: 'invalid_input', message: '', errors });
    }
    const added = await api
      .call(
        addStaff,
        { body: { email, role: values.role as StaffRole } },
        { attempt: 'invitation' },
      )
      .catch(
        ifAlreadyCreated(
          addStaff,
          (first) => `An earlier try went through, and invited ${first.email} as ${first.role}.`,
        ),
      );
    if (added.url_signs_in) setInvited(added);
    await done(`${added.email} is invited`);
    if (!added.url_signs_in) onClose();
  });

  if (invited) {
    return (
      <SecretDialog title="Their invitation" secret={invited.sign_in_url} onClose={onClose}>
        This link is being e-mailed to {invited.email}, and you can also pass it on yourself. It
        signs in whoever opens it, once, within {STAFF_LINK_HOURS} hours.
      </SecretDialog>
    );
  }
  return (
    <FormDialog title="Invite someone" state={form} submit="Send invitation" onClose={onClose}>
      <TextField
        label="E-mail address"
        type="email"
        autoCapitalize="none"
        data-autofocus
        {...form.field('email')}
      />
      <RoleChoice chosen="packer" {...form.field('role')} />
    </FormDialog>
  );
}
