import type { StaffRole } from '@afiya/contracts/common/roles';
import { newEmail, withCustomers } from './test-customers';
import type { TestShop } from './test-shop';

/** Adds a member of staff, a manager unless a role is given, and signs them in. */
export async function newStaffToken(
  shop: TestShop,
  email = newEmail(),
  role?: StaffRole,
): Promise<string> {
  const added = await shop.operator('POST', '/api/operator/staff', { email, role });
  const link = new URL((added.body as { sign_in_url: string }).sign_in_url);
  const token = link.searchParams.get('token');
  const { body } = await withCustomers(shop).auth('login-with-magic-link', { token });
  return (body as { data: { token: string } }).data.token;
}
