import * as z from 'zod/mini';
import { emailField } from '../account/fields';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { STAFF_ROLES } from '../common/roles';

export const STAFF_LINK_HOURS = 24;

const roleField = z.enum(STAFF_ROLES, 'Must be owner, manager or packer');

const staffSchema = z.object({ email: z.string(), name: z.string(), role: z.string() });

export const addStaff = defineEndpoint({
  method: 'POST',
  path: '/api/operator/staff',
  summary: 'Let an address into the back office, and make it a sign-in link that works once',
  access: 'owner',
  /** Without a role, a member keeps theirs and anyone else becomes a manager. */
  body: z.strictObject({ email: emailField, role: z.optional(roleField) }),
  response: z.extend(staffSchema, { sign_in_url: z.string() }),
});

export const listStaff = defineEndpoint({
  method: 'GET',
  path: '/api/operator/staff',
  summary: 'Who can open the back office',
  access: 'operator',
  response: z.object({ data: z.array(staffSchema) }),
});

export const removeStaff = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/staff/:email',
  summary: "Shut an address out of the back office. It keeps its shopper's account",
  access: 'owner',
  params: z.object({ email: emailField }),
  response: staffSchema,
});

const actionSchema = z.object({
  id: z.number(),
  at: z.string(),
  /** A staff member's address, `operator`, `token NAME` or `key NAME`. */
  actor: z.string(),
  description: z.string(),
  /** Such as `PUT /api/operator/settings`. */
  call: z.string(),
  /** False while the call runs. It stays false if a fault interrupted the call. */
  finished: z.boolean(),
});

export type StaffAction = z.infer<typeof actionSchema>;

export const listStaffActions = defineEndpoint({
  method: 'GET',
  path: '/api/operator/actions',
  summary: 'Every change made through an operator call, newest first',
  access: 'operator',
  query: z.object({ ...pagingQuery, q: z.optional(textField(200)) }),
  response: z.object({ data: z.array(actionSchema), meta: pageMetaSchema }),
});
