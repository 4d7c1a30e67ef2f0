import * as z from 'zod/mini';
import { emailField } from '../account/fields';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { STAFF_ROLES } from '../common/roles';

export const STAFF_LINK_HOURS = 24;

const roleField = z.enum(STAFF_ROLES, 'Must be owner, manager or packer');

const staffSchema = z.object({
  email: z.string(),
  name: z.string(),
  role: z.string(),
  /** False until they have opened a link that was made for their address. */
  has_joined: z.boolean(),
  has_second_factor: z.boolean(),
});

export type StaffMember = z.infer<typeof staffSchema>;

const memberParams = z.object({ email: emailField });

export const addStaff = defineEndpoint({
  method: 'POST',
  path: '/api/operator/staff',
  summary: 'Let an address into the back office, and e-mail it a sign-in link that works once',
  access: 'operator',
  role: 'owner',
  /** Without a role, a member keeps theirs and anyone else becomes a manager. */
  body: z.strictObject({ email: emailField, role: z.optional(roleField) }),
  response: z.extend(staffSchema, {
    /** An owner is not given the link into an account that somebody uses, but `/admin` itself. */
    sign_in_url: z.string(),
    url_signs_in: z.boolean(),
  }),
});

const policyShape = { requires_second_factor: z.boolean() };

export const listStaff = defineEndpoint({
  method: 'GET',
  path: '/api/operator/staff',
  summary: 'Who can open the back office',
  access: 'operator',
  response: z.object({ data: z.array(staffSchema), ...policyShape }),
});

export const setStaffRole = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/staff/:email',
  summary: "Change a member's role, from their next request",
  access: 'operator',
  role: 'owner',
  params: memberParams,
  body: z.strictObject({ role: roleField }),
  response: staffSchema,
});

export const removeStaff = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/staff/:email',
  summary: "Shut an address out of the back office. It keeps its shopper's account",
  access: 'operator',
  role: 'owner',
  params: memberParams,
  response: staffSchema,
});

export const resetSecondFactor = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/staff/:email/second-factor',
  summary: "Remove another member's second factor, and sign them out everywhere",
  access: 'operator',
  role: 'owner',
  params: memberParams,
  response: staffSchema,
});

export const setStaffPolicy = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/staff-policy',
  summary: 'Say whether all staff must use a second factor',
  access: 'operator',
  role: 'owner',
  body: z.strictObject(policyShape),
  response: z.object({ data: z.object(policyShape) }),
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
