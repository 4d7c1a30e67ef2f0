import * as z from 'zod/mini';
import type { BusEvent } from '../common/channels';
import { shapes } from '../common/shapes';
import type { ChannelKind, ReleaseChannel } from './description';

/** Events, slots, frames and shared slices all have this form. */
type Channel = BusEvent & { readonly initial?: unknown };

function isChannel(value: unknown): value is Channel {
  const { name, owner, schema } = (value ?? {}) as Partial<Channel>;
  return typeof name === 'string' && typeof owner === 'string' && typeof schema === 'function';
}

function kindOf(channel: Channel): ChannelKind {
  if ('initial' in channel) return 'slice';
  if ('layout' in channel) return 'frame';
  return channel.name.includes(':') ? 'event' : 'slot';
}

/** Picks the channels out of some modules' exports, and gives each one's schema as JSON. */
export function describeChannels(exported: readonly unknown[]): Record<string, ReleaseChannel> {
  const channels = exported.filter(isChannel).sort((a, b) => (a.name < b.name ? -1 : 1));
  return Object.fromEntries(
    channels.map((channel) => {
      const { name, owner, initial, schema } = channel;
      const { $schema, ...shape } = z.toJSONSchema(schema(shapes), { io: 'input' });
      return [name, { owner, kind: kindOf(channel), initial, schema: shape }];
    }),
  );
}
