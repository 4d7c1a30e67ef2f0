import { sql, type SQL } from 'drizzle-orm';
import { matchingPerson } from '../../../core/database/person-search';
import { customers, searchedText } from './account-tables';

export function matchingAccounts(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  return matchingPerson(search, { text: searchedText(customers), phone: customers.phoneNumber });
}

export const accountIdsMatching = (search: string): SQL =>
  sql`(select ${customers.id} from ${customers} where ${matchingAccounts(search) ?? sql`true`})`;
