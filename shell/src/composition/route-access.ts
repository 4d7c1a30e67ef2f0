import type { RouteAccess } from '@afiya/contracts/releases/manifest';
import type { SessionCustomer } from '@afiya/contracts/shell/session';

export const SIGN_IN_PATH = '/login';
/** Where staff give their code. It is the one staff page that opens while that is due. */
export const SECOND_FACTOR_PATH = '/admin/verify';

export function mayOpen(access: RouteAccess, customer: SessionCustomer | null): boolean {
  if (access === 'public') return true;
  return customer !== null && (access === 'customer' || customer.is_staff);
}

export function owesSecondFactor(access: RouteAccess, customer: SessionCustomer | null): boolean {
  return access === 'staff' && customer?.second_factor_due !== undefined;
}

export function signInPath({ pathname, search }: URL, step = SIGN_IN_PATH): string {
  return `${step}?return_to=${encodeURIComponent(pathname + search)}`;
}
