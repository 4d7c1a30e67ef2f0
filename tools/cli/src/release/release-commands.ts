import * as calls from '@afiya/contracts/releases/endpoints';
import { InvalidArgumentError, type Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';
import { addMonitoringCommands } from './monitoring-commands';
import { readBuildFolder } from './read-build-folder';
import { listText, noticesText, shortTime, stateText } from './release-text';
import { addTokenCommands } from './token-commands';

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function addRolloutCommands(parent: Command): void {
  withJson(parent.command('publish <folder>'))
    .description("upload a remote's build, such as mfe-catalog/dist; this activates nothing")
    .action(async (folder: string, options: JsonOption) => {
      const body = { files: await readBuildFolder(folder) };
      const published = await callShop(calls.publishRelease, { body });
      print(options, published, `Published ${published.remote} ${published.release}`);
    });

  withJson(parent.command('check <remote> <release>'))
    .description('say why a promotion would be refused, and fail if it would')
    .action(async (remote: string, release: string, options: JsonOption) => {
      const checked = await callShop(calls.checkRelease, { params: { remote, release } });
      const reasons = checked.problems.map((problem) => `\n- ${problem}`).join('');
      const verdict = reasons ? `cannot be promoted:${reasons}` : 'can be promoted.';
      print(options, checked, `${remote} ${release} ${verdict}${noticesText(checked.notices)}`);
      if (reasons) process.exitCode = 1;
    });

  withJson(parent.command('preview <remote> <release>'))
    .description('print a link that shows the release to the browser that opens it')
    .option('--minutes <n>', 'how long the link works', wholeNumber, 60)
    .action(async (remote: string, release: string, options: JsonOption & { minutes: number }) => {
      const input = { params: { remote, release }, body: { minutes: options.minutes } };
      const preview = await callShop(calls.previewRelease, input);
      print(options, preview, `${preview.url}\nIt works until ${shortTime(preview.expires_at)}.`);
    });

  withJson(parent.command('promote <remote> <release>'))
    .description('check a release and make it live')
    .option('--percent <n>', 'make it a canary for this share of shoppers', wholeNumber)
    .action(async (remote: string, release: string, options: JsonOption & { percent?: number }) => {
      const input = { params: { remote, release }, body: { percent: options.percent } };
      const state = await callShop(calls.promoteRelease, input);
      print(options, state, stateText(state) + noticesText(state.notices));
    });

  withJson(parent.command('rollback <remote>'))
    .description('withdraw the canary, or else return to the release that was live before')
    .option('--force', "even if that release conflicts with another remote's, or with the API")
    .action(async (remote: string, options: JsonOption & { force?: boolean }) => {
      const input = { params: { remote }, body: { force: options.force } };
      const state = await callShop(calls.rollBackRemote, input);
      print(options, state, stateText(state));
    });
}

function addRecordCommands(parent: Command): void {
  withJson(parent.command('list'))
    .description("list each remote's releases, with their page views and errors")
    .action(async (options: JsonOption) => {
      const { data } = await callShop(calls.listReleases, {});
      print(options, data, listText(data));
    });

  withJson(parent.command('history [remote]'))
    .description('list who did what, newest first')
    .action(async (remote: string | undefined, options: JsonOption) => {
      const { data } = await callShop(calls.listReleaseHistory, { query: { remote } });
      const rows = data.map((row) => [
        shortTime(row.at),
        row.actor,
        row.action,
        row.remote,
        row.release,
        row.detail,
      ]);
      print(options, data, table([['WHEN', 'WHO', 'WHAT', 'REMOTE', 'RELEASE', ''], ...rows]));
    });

  withJson(parent.command('prune'))
    .description('delete the releases that are not live, recent or needed for a rollback')
    .option('--keep <n>', "keep this many of each remote's newest", wholeNumber, 5)
    .option('--days <n>', 'keep any that was published or served this recently', wholeNumber, 7)
    .option('--dry-run', 'only list them')
    .action(async (options: JsonOption & { keep: number; days: number; dryRun?: boolean }) => {
      const body = { keep: options.keep, days: options.days, dry_run: options.dryRun };
      const pruned = await callShop(calls.pruneReleases, { body });
      const verb = options.dryRun ? 'Would delete' : 'Deleted';
      const lines = pruned.removed.map(({ remote, release }) => `${verb} ${remote} ${release}`);
      print(options, pruned, lines.join('\n') || 'There is nothing to delete.');
    });
}

export function addReleaseCommands(program: Command): void {
  const release = program
    .command('release')
    .description("publish and roll out a remote's releases");
  addRolloutCommands(release);
  addRecordCommands(release);
  addMonitoringCommands(release);
  addTokenCommands(release);
}
