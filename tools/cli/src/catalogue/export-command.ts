import {
  HISTORY_KINDS,
  historyExportPath,
  type HistoryKind,
} from '@afiya/contracts/backoffice/import-kinds';
import { exportCatalogue } from '@afiya/contracts/backoffice/imports';
import { exportTranslations } from '@afiya/contracts/backoffice/translations';
import { fileFault } from '@afiya/contracts/common/file-fault';
import { Option, type Command } from 'commander';
import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Failure } from '../failure';
import { downloadFromShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';

interface Options extends JsonOption {
  readonly translations?: boolean;
  readonly untranslated?: boolean;
  readonly kind?: HistoryKind;
}

const wantsTranslations = ({ translations, untranslated }: Options) => translations || untranslated;

/** An export that breaks off must not pass for a whole one, nor replace an earlier one. */
async function save(content: AsyncIterable<Uint8Array>, file: string): Promise<number> {
  const draft = `${file}.part`;
  try {
    await pipeline(content, createWriteStream(draft));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  return (await stat(file)).size;
}

async function deliver(
  answer: Response,
  file: string | undefined,
  options: Options,
): Promise<void> {
  const content = answer.body as unknown as AsyncIterable<Uint8Array>;
  const what = options.kind ?? (wantsTranslations(options) ? 'translations' : 'catalogue');
  if (file)
    print(options, { file, bytes: await save(content, file) }, `Wrote the ${what} to ${file}.`);
  else if (options.json) print(options, { csv: await answer.text() }, '');
  else await pipeline(content, process.stdout, { end: false });
}

export function addExportCommand(program: Command): void {
  withJson(program.command('export [file]'))
    .description('write the catalogue as a CSV that `import` reads, to the file or standard output')
    .option('--translations', 'write every text beside its Arabic instead')
    .option('--untranslated', 'the same, but only what still lacks some Arabic')
    .addOption(
      new Option('--kind <kind>', 'write these instead')
        .choices(HISTORY_KINDS)
        .conflicts(['translations', 'untranslated']),
    )
    .action(async (file: string | undefined, options: Options) => {
      const path = wantsTranslations(options)
        ? `${exportTranslations.path}?only_missing=${options.untranslated ?? false}`
        : exportCatalogue.path;
      const answer = await downloadFromShop(
        options.kind ? historyExportPath(options.kind) : path,
        exportCatalogue.produces,
      );
      await deliver(answer, file, options).catch(
        ({ code, message, syscall }: NodeJS.ErrnoException) => {
          // A reader such as `head` has had enough.
          if (code === 'EPIPE') return;
          const cause = syscall && file ? `${file} cannot be written: ${fileFault(code)}` : message;
          throw new Failure(`The export could not be finished: ${cause}.`, 'export_failed');
        },
      );
    });
}
