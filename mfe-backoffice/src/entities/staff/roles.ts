import type { StaffRole } from '@afiya/contracts/common/roles';

export const ROLES: Record<StaffRole, { label: string; may: string }> = {
  packer: {
    label: 'Packer',
    may: 'Reads, packs and dispatches orders. No reports, prices or refunds',
  },
  manager: { label: 'Manager', may: 'Does everything but manage staff' },
  owner: { label: 'Owner', may: 'Does everything, and invites and removes staff' },
};

/** A role that is newer than this release is shown as the API names it. */
export const describeRole = (role: string): { label: string; may: string } =>
  ROLES[role as StaffRole] ?? { label: role, may: '' };
