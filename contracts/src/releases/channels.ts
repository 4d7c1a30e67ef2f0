import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { openEnum } from '../common/open-enum';
import { CHANNEL_KINDS } from './description';

const listedChannelSchema = z.object({
  name: z.string(),
  kind: openEnum(CHANNEL_KINDS),
  owner: z.string(),
  /** JSON Schema of the props, payload or value, as the owner's live release has it. */
  schema: z.record(z.string(), z.unknown()),
  /** A slice's value until its owner writes one. Older builds do not say. */
  initial: z.optional(z.unknown()),
  /** The other remotes whose live releases use it. */
  used_by: z.array(z.string()),
});

export type ListedChannel = z.infer<typeof listedChannelSchema>;

export const listChannels = defineEndpoint({
  method: 'GET',
  path: '/api/channels',
  summary: 'Every slot, frame, event and slice of the shell and the live releases, by name',
  access: 'public',
  response: z.object({ data: z.array(listedChannelSchema) }),
});
