import type { RouteAccess } from '@afiya/contracts/releases/manifest';
import type { SessionCustomer } from '@afiya/contracts/shell/session';

export const SIGN_IN_PATH = '/login';

export function mayOpen(access: RouteAccess, customer: SessionCustomer | null): boolean {
  if (access === 'public') return true;
  return customer !== null && (access === 'customer' || customer.is_staff);
}

export function signInPath({ pathname, search }: URL): string {
  return `${SIGN_IN_PATH}?return_to=${encodeURIComponent(pathname + search)}`;
}
