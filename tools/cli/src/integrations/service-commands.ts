import {
  addService,
  listServices,
  removeService,
  rotateSigningKey,
} from '@afiya/contracts/integrations/services';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';
import { shortTime } from '../release/release-text';

export function addServiceCommands(program: Command): void {
  const service = program.command('service').description("manage the teams' own back ends");

  withJson(service.command('add <name> <url>'))
    .description('forward /api/ext/NAME/x to URL/x')
    .option('--replace', 'move a service of that name to this address')
    .action(async (name: string, url: string, options: JsonOption & { replace?: boolean }) => {
      const body = { name, url, replace: options.replace };
      const { data } = await callShop(addService, { body });
      print(options, data, `/api/ext/${name} now goes to ${data.url}`);
    });

  withJson(service.command('list'))
    .description('list the services')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listServices, {});
      const rows = data.map((row) => [row.name, row.url, shortTime(row.created_at)]);
      print(options, data, table([['NAME', 'URL', 'ADDED'], ...rows]));
    });

  withJson(service.command('remove <name>'))
    .description('stop forwarding to a service')
    .action(async (name: string, options: JsonOption) => {
      const { data } = await callShop(removeService, { params: { name } });
      print(options, data, `Removed ${name}.`);
    });

  withJson(service.command('rotate-key'))
    .description("replace the key that signs shoppers' identities")
    .action(async (options: JsonOption) => {
      const { data } = await callShop(rotateSigningKey, {});
      print(options, data, `Identities are now signed with the key ${data.kid}.`);
    });
}
