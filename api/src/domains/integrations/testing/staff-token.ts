import { newEmail, withCustomers } from '../../../testing/test-customers';
import type { TestShop } from '../../../testing/test-shop';

export async function newStaffToken(shop: TestShop, email = newEmail()): Promise<string> {
  const added = await shop.operator('POST', '/api/operator/staff', { email });
  const link = new URL((added.body as { sign_in_url: string }).sign_in_url);
  const token = link.searchParams.get('token');
  const { body } = await withCustomers(shop).auth('login-with-magic-link', { token });
  return (body as { data: { token: string } }).data.token;
}
