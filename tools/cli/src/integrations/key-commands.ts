import { SCOPES, type Scope } from '@afiya/contracts/common/scopes';
import { createApiKey, listApiKeys, revokeApiKey } from '@afiya/contracts/integrations/api-keys';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';
import { shortTime } from '../release/release-text';
import { commaList } from './comma-list';

export function addKeyCommands(program: Command): void {
  const key = program.command('key').description('manage the API keys of outside programs');

  withJson(key.command('create <name>'))
    .description('make an API key, shown only this once')
    .requiredOption('--scopes <scopes>', 'what it may do, with commas between', commaList)
    .addHelpText('after', `\nScopes:\n${table(Object.entries(SCOPES).map((row) => ['', ...row]))}`)
    .action(async (name: string, options: JsonOption & { scopes: Scope[] }) => {
      const { data } = await callShop(createApiKey, { body: { name, scopes: options.scopes } });
      print(options, data, `AFIYA_API_KEY=${data.key}`);
    });

  withJson(key.command('list'))
    .description('list the API keys')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listApiKeys, {});
      const rows = data.map((row) => [
        row.name,
        `…${row.ending}`,
        row.scopes.join(),
        row.created_by,
        row.last_used_at ? shortTime(row.last_used_at) : 'never',
      ]);
      print(options, data, table([['NAME', 'KEY', 'SCOPES', 'MADE BY', 'LAST USED'], ...rows]));
    });

  withJson(key.command('revoke <name>'))
    .description('revoke an API key')
    .action(async (name: string, options: JsonOption) => {
      const { data } = await callShop(revokeApiKey, { params: { name } });
      print(options, data, `Revoked ${name}.`);
    });
}
