import { eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';

/** One mailbox has many addresses: any `+tag`, and at Gmail any dots. */
export function mailboxOf(email: SQLWrapper): SQL<string> {
  const name = sql`split_part(split_part(lower(${email}), '@', 1), '+', 1)`;
  const domain = sql`split_part(lower(${email}), '@', 2)`;
  return sql<string>`case when ${domain} in ('gmail.com', 'googlemail.com')
    then replace(${name}, '.', '') || '@gmail.com' else ${name} || '@' || ${domain} end`;
}

/** Phone orders with no address share no mailbox. */
export function hasMailbox(column: SQLWrapper, email: string): SQL {
  return email ? eq(mailboxOf(column), mailboxOf(sql`${email}::text`)) : sql`false`;
}
