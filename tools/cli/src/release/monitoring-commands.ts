import {
  formatVital,
  listReleaseErrors,
  listReleaseVitals,
  ratingOf,
  VITALS,
  type ErrorGroup,
  type ReleaseVitals,
} from '@afiya/contracts/releases/monitoring';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';
import { shortTime } from './release-text';

function errorText({ release, message, stack, route, count, last_seen_at }: ErrorGroup): string {
  const where = route ? ` on ${route}` : '';
  const lines = [`${release}${where}, last at ${shortTime(last_seen_at)}`, ...stack.split('\n')];
  return [`${count} × ${message}`, ...lines.filter(Boolean)].join('\n    ');
}

function vitalsRow(row: ReleaseVitals): (string | number)[] {
  const cells = VITALS.map((vital) => {
    const p75 = row[vital]?.p75;
    return p75 === undefined ? '-' : `${formatVital(vital, p75)} (${ratingOf(vital, p75)})`;
  });
  const samples = Math.max(...VITALS.map((vital) => row[vital]?.samples ?? 0));
  return [row.remote, row.release, ...cells, samples];
}

export function addMonitoringCommands(parent: Command): void {
  withJson(parent.command('errors <remote>'))
    .description("list a remote's errors in browsers, grouped, with stacks in its source")
    .option('--release <id>', 'of this release only')
    .action(async (remote: string, options: JsonOption & { release?: string }) => {
      const input = { params: { remote }, query: { release: options.release } };
      const { data } = await callShop(listReleaseErrors, input);
      print(options, data, data.map(errorText).join('\n\n') || 'No browser has reported an error.');
    });

  withJson(parent.command('vitals [remote]'))
    .description("list each release's LCP, INP and CLS at the 75th percentile, over 28 days")
    .action(async (remote: string | undefined, options: JsonOption) => {
      const { data } = await callShop(listReleaseVitals, { query: { remote } });
      const rows = [['REMOTE', 'RELEASE', 'LCP', 'INP', 'CLS', 'VISITS'], ...data.map(vitalsRow)];
      print(options, data, data.length > 0 ? table(rows) : 'No browser has reported any yet.');
    });
}
