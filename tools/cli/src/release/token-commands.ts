import {
  createDeployToken,
  listDeployTokens,
  revokeDeployToken,
} from '@afiya/contracts/releases/endpoints';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';
import { shortTime } from './release-text';

export function addTokenCommands(release: Command): void {
  const token = release.command('token').description("manage the teams' deploy tokens");

  withJson(token.command('create <name>'))
    .description('make a deploy token, shown only this once')
    .option('--remote <remote>', 'limit it to one remote')
    .action(async (name: string, options: JsonOption & { remote?: string }) => {
      const made = await callShop(createDeployToken, { body: { name, remote: options.remote } });
      print(options, made, `AFIYA_DEPLOY_TOKEN=${made.token}`);
    });

  withJson(token.command('list'))
    .description('list the deploy tokens')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listDeployTokens, {});
      const rows = data.map((row) => [row.name, row.remote ?? 'any', shortTime(row.created_at)]);
      print(options, data, table([['NAME', 'REMOTE', 'CREATED'], ...rows]));
    });

  withJson(token.command('revoke <name>'))
    .description('revoke a deploy token')
    .action(async (name: string, options: JsonOption) => {
      print(options, await callShop(revokeDeployToken, { params: { name } }), `Revoked ${name}.`);
    });
}
