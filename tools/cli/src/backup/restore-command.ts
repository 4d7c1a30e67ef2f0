import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import type { RestoreReport } from '@afiya/contracts/backoffice/backups';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { RESTORE_PROGRAM } from '../installation';
import { print, withJson, type JsonOption } from '../output';

async function restore(file: string, options: JsonOption): Promise<void> {
  const child = fork(RESTORE_PROGRAM, [resolve(file)], { stdio: ['ignore', 2, 'inherit', 'ipc'] });
  let report = { failure: 'The restore was interrupted. Run it again.' } as RestoreReport;
  child.once('message', (message: RestoreReport) => (report = message));
  await once(child, 'close');

  if ('failure' in report) throw new Failure(report.failure, 'not_restored');
  const { created_at, rows, jobs, files } = report.restored;
  const text = `Restored the shop as it was at ${created_at}: ${rows} rows, ${files} files and ${jobs} waiting jobs.`;
  print(options, report.restored, `${text}\nRun \`afiya start\` to open it.`);
}

export function addRestoreCommand(program: Command): void {
  withJson(program.command('restore <file>'))
    .description('load a backup into the empty, stopped shop that AFIYA_DATA and DATABASE_URL name')
    .action(restore);
}
