/** From the least trusted. Each role may do all that those before it may. */
export const STAFF_ROLES = ['packer', 'manager', 'owner'] as const;

export type StaffRole = (typeof STAFF_ROLES)[number];

/** False for a role that this reader does not know. */
export function isAtLeast(role: string | null | undefined, least: StaffRole): boolean {
  return STAFF_ROLES.findIndex((each) => each === role) >= STAFF_ROLES.indexOf(least);
}

/** The code of the refusal that staff get until their session has passed its second factor. */
export const SECOND_FACTOR_DUE = 'second_factor_due';
