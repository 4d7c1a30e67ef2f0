import type { Db } from '../../../core/database/database';
import type { Identity } from '../../../core/http/access';
import { findCustomers } from '../../customers';

/** A staff member's address, `operator`, `token NAME` or `key NAME`. */
export async function actorName(db: Db, who: Identity): Promise<string> {
  if (who.kind === 'operator') return 'operator';
  if (who.kind === 'deployer') return `token ${who.name}`;
  if (who.kind === 'key') return `key ${who.name}`;
  const [member] = await findCustomers(db, [who.customerId]);
  return member?.email ?? `staff ${who.customerId}`;
}
