import { defineEvent, defineSlice, type ValueOf } from '../common/channels';

export const sessionSlice = defineSlice({
  name: 'session',
  owner: 'shell',
  schema: (z) =>
    z.object({
      customer: z.nullable(
        z.object({
          id: z.number(),
          first_name: z.string(),
          last_name: z.string(),
          email: z.string(),
          phone_number: z.string(),
          language: z.string(),
          is_staff: z.boolean(),
        }),
      ),
    }),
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
