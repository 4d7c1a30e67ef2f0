import { fork } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { UNKNOWN_CALL } from '@afiya/contracts/common/unknown-call';
import {
  brokenReleasesText,
  listServingReleases,
  type UpgradeQuestion,
  type UpgradeReport,
} from '@afiya/contracts/releases/upgrade';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { BUNDLED_RELEASES, CHECK_UPGRADE_PROGRAM } from '../installation';
import { callShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';

/** A running shop is asked, since it keeps its embedded database to itself. */
async function askRunningShop(): Promise<UpgradeQuestion> {
  try {
    return { serving: (await callShop(listServingReleases, {})).data };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (!['unreachable', 'no_token', UNKNOWN_CALL].includes(error.code)) throw error;
    if (error.code === UNKNOWN_CALL)
      console.error('The running shop is too old to ask, so its database is read.');
    return { serving: null };
  }
}

async function check(options: JsonOption): Promise<void> {
  const question = await askRunningShop();
  const child = fork(CHECK_UPGRADE_PROGRAM, {
    env: { AFIYA_BUNDLED_RELEASES: BUNDLED_RELEASES.join(delimiter), ...process.env },
    stdio: ['ignore', 2, 'inherit', 'ipc'],
  });
  let report = { failure: 'The check was interrupted. Run it again.' } as UpgradeReport;
  child.once('message', (message: UpgradeReport) => (report = message));
  child.send(question);
  await once(child, 'close');

  if ('failure' in report) throw new Failure(report.failure, 'not_checked');
  const list = brokenReleasesText(report.broken);
  const verdict = list ? `these live releases:\n${list}` : 'no live release.';
  print(options, report, `This version would break ${verdict}`);
  if (list) process.exitCode = 1;
}

export function addUpgradeCommands(program: Command): void {
  const upgrade = program.command('upgrade').description('move a shop to this version');
  withJson(upgrade.command('check'))
    .description("list a running or stopped shop's live releases that this version would break")
    .action(check);
}
