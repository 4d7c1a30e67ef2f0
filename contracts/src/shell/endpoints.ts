import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { shapes } from '../common/shapes';
import { navigationSlice } from './navigation';
import { sessionSlice } from './session';

export const settingListSchema = z.object({
  data: z.array(
    z.object({ key: z.string(), value: z.union([z.string(), z.number(), z.boolean()]) }),
  ),
});

export const getSettings = defineEndpoint({
  method: 'GET',
  path: '/api/settings',
  summary: "The shop's public settings",
  access: 'public',
  response: settingListSchema,
});

export const getSession = defineEndpoint({
  method: 'GET',
  path: '/api/session',
  summary: 'The signed-in customer, without orders and addresses',
  access: 'customer',
  response: sessionSlice.schema(shapes),
});

export const getNavigation = defineEndpoint({
  method: 'GET',
  path: '/api/navigation',
  summary: "The shop's menus, social links and announcement",
  access: 'public',
  response: z.object({ data: navigationSlice.schema(shapes) }),
});
