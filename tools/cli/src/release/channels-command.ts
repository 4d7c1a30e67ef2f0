import { listChannels, type ListedChannel } from '@afiya/contracts/releases/channels';
import { CHANNEL_KINDS } from '@afiya/contracts/releases/description';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';
import { schemaText } from './schema-text';

function channelText({ name, owner, schema, used_by }: ListedChannel): string {
  const users = used_by.length > 0 ? `, used by ${used_by.join(', ')}` : '';
  return `  ${name} (${owner}${users})\n      ${schemaText(schema)}`;
}

export function addChannelsCommand(program: Command): void {
  withJson(program.command('channels'))
    .description('list every live slot, frame, event and slice, with its owner and schema')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listChannels, {});
      const sections = CHANNEL_KINDS.flatMap((kind) => {
        const lines = data.filter((channel) => channel.kind === kind).map(channelText);
        return lines.length > 0 ? [`${kind.toUpperCase()}S\n${lines.join('\n')}`] : [];
      });
      print(options, data, sections.join('\n\n'));
    });
}
