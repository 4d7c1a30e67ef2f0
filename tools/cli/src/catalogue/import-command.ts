import {
  arrangeImport,
  ImportFileError,
  type ImportFile,
} from '@afiya/contracts/backoffice/import-files';
import {
  identifyImport,
  importKindAnswer,
  importRunAnswer,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_MEGABYTES,
  uploadImport,
  type ImportReport,
} from '@afiya/contracts/backoffice/imports';
import { fileFault } from '@afiya/contracts/common/file-fault';
import type { Command } from 'commander';
import { openAsBlob } from 'node:fs';
import { access, constants, readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Failure } from '../failure';
import { requestShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';
import { describeImport } from './describe-import';
import { followImport } from './import-progress';

interface Options extends JsonOption {
  readonly dryRun?: boolean;
  readonly pricesExcludeVat?: boolean;
  readonly followTaxColumns?: boolean;
  readonly images: boolean;
}

async function readCatalogueFile(file: string): Promise<Blob> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new Failure(`${file} cannot be read: ${fileFault(code)}.`, 'unreadable_file');
  };
  const found = await stat(file).catch(unreadable);
  if (found.size > MAX_IMPORT_BYTES) {
    throw new Failure(
      `${file} is larger than ${MAX_IMPORT_MEGABYTES} MB. Import it in parts.`,
      'too_large',
    );
  }
  await access(file, constants.R_OK).catch(unreadable);
  // A file is sent as it is read. A pipe has no length until it ends.
  return found.isFile() ? openAsBlob(file) : new Blob([await readFile(file).catch(unreadable)]);
}

const send = (path: string, { content }: ImportFile): Promise<unknown> =>
  requestShop(path, {
    method: uploadImport.method,
    headers: { 'content-type': uploadImport.consumes },
    body: content,
  });

async function importOne(file: ImportFile, options: Options): Promise<ImportReport> {
  const query = new URLSearchParams({
    file_name: file.name,
    apply: String(!options.dryRun),
    prices_exclude_vat: String(options.pricesExcludeVat ?? false),
    follow_tax_columns: String(options.followTaxColumns ?? false),
    no_images: String(!options.images),
  });
  const report = await followImport(
    importRunAnswer.parse(await send(`${uploadImport.path}?${query}`, file)).data,
  );
  // The report says why. A script must not take this for a success.
  const { created, updated, unchanged, other_translations: others } = report;
  const counts = [
    created,
    updated,
    unchanged,
    others?.updated,
    others?.unchanged,
    ...Object.values(report.redirects ?? {}),
  ];
  if (!counts.some(Boolean)) process.exitCode = 1;
  return report;
}

/** Each file stands alone, so one that is refused does not stop the rest. */
async function importSeveral(files: ImportFile[], options: Options): Promise<void> {
  const outcomes: object[] = [];
  const texts = options.dryRun
    ? ['Each file is compared with the shop as it is now, without the files before it.']
    : [];
  for (const file of files) {
    try {
      const report = await importOne(file, options);
      outcomes.push({ file: file.name, ...report });
      texts.push(`== ${file.name}\n${describeImport(report, options)}`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      process.exitCode = 1;
      outcomes.push({ file: file.name, code: error.code, message: error.message });
      texts.push(`== ${file.name}\nNot imported: ${error.message}`);
    }
  }
  print(options, { files: outcomes }, texts.join('\n\n'));
}

export function addImportCommand(program: Command): void {
  withJson(program.command('import <file...>'))
    .description(
      "bring in products, stock, translations, redirects, Shopify's customers, orders and discounts, or Judge.me's reviews (CSV, .xlsx or zip, in any order)",
    )
    .option('--dry-run', 'say what would happen, and change nothing')
    .option('--prices-exclude-vat', "add 5% VAT to the file's prices, unless zero-rated")
    .option(
      '--follow-tax-columns',
      "set each product's VAT by Shopify's or WooCommerce's tax columns",
    )
    .option('--no-images', 'copy no pictures')
    .action(async (paths: string[], options: Options) => {
      const given: ImportFile[] = [];
      for (const path of paths)
        given.push({ name: basename(path), content: await readCatalogueFile(path) });
      const files = await arrangeImport(
        given,
        async (file) => importKindAnswer.parse(await send(identifyImport.path, file)).kind,
      ).catch((error: unknown) => {
        throw error instanceof ImportFileError
          ? new Failure(`${error.message}.`, 'unreadable_file')
          : error;
      });
      if (files.length > 1) return importSeveral(files, options);
      const report = await importOne(files[0] as ImportFile, options);
      print(options, report, describeImport(report, options));
    });
}
