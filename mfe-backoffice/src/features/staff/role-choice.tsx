import { STAFF_ROLES } from '@afiya/contracts/common/roles';
import { RadioCard, RadioGroup } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ROLES } from '../../entities/staff/roles';

export function RoleChoice({
  name,
  error,
  chosen,
}: {
  name: string;
  error?: string;
  chosen: string;
}): ReactNode {
  return (
    <RadioGroup legend="Role" error={error}>
      {STAFF_ROLES.map((role) => (
        <RadioCard
          key={role}
          name={name}
          value={role}
          label={ROLES[role].label}
          hint={ROLES[role].may}
          defaultChecked={role === chosen}
        />
      ))}
    </RadioGroup>
  );
}
