import { isAtLeast, type StaffRole } from '@afiya/contracts/common/roles';
import { useCustomer } from '@afiya/platform';

/** An API from before there were roles sends none, and its staff are managers. */
export function useRole(): string {
  return useCustomer()?.role ?? 'manager';
}

/** Whether to offer what takes at least this role. It is the API that enforces it. */
export function useCan(least: StaffRole): boolean {
  return isAtLeast(useRole(), least);
}
