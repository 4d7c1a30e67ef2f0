import { getMe, type Customer } from '@afiya/contracts/account/customer';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host, signal }: LoaderArgs): Promise<Customer> {
  return (await host.api.call(getMe, {}, { signal })).customer;
}
