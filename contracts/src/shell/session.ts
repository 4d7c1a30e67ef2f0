import { defineEvent, defineSlice, type ValueOf, type Zod } from '../common/channels';

/** What every remote may know of whoever is signed in. The account's own schema adds to it. */
export const sessionCustomerShape = (z: Pick<Zod, 'boolean' | 'number' | 'optional' | 'string'>) =>
  ({
    id: z.number(),
    first_name: z.string(),
    last_name: z.string(),
    email: z.string(),
    /** E.164. */
    phone_number: z.string(),
    language: z.string(),
    is_staff: z.boolean(),
    /** Of staff: `packer`, `manager` or `owner`. */
    role: z.optional(z.string()),
    /** While it is set, the session has no staff rights: it must give a `code`, or `setup` an app. */
    second_factor_due: z.optional(z.string()),
  }) as const;

export const sessionSlice = defineSlice({
  name: 'session',
  owner: 'shell',
  schema: (z) => z.object({ customer: z.nullable(z.object(sessionCustomerShape(z))) }),
  initial: { customer: null },
});

export type SessionCustomer = NonNullable<ValueOf<typeof sessionSlice>['customer']>;

export const signedIn = defineEvent({
  name: 'session:signed-in',
  owner: 'shell',
  schema: (z) => z.object({}),
});

/** Follows a sign-out in any tab, and a 401. Each remote then forgets what it held of the customer. */
export const signedOut = defineEvent({
  name: 'session:signed-out',
  owner: 'shell',
  schema: (z) => z.object({}),
});
