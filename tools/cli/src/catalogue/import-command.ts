import { readFile, stat } from 'node:fs/promises';
import {
  importCatalogue,
  importReportSchema,
  MAX_IMPORT_BYTES,
  MAX_IMPORT_MEGABYTES,
  type ImportReport,
} from '@afiya/contracts/backoffice/imports';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { requestShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';

const MAX_LINES_SHOWN = 30;

interface Options extends JsonOption {
  readonly dryRun?: boolean;
  readonly pricesExcludeVat?: boolean;
  readonly images: boolean;
}

async function readCatalogueFile(file: string): Promise<Buffer<ArrayBuffer>> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    const cause = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }[code ?? ''] ?? code;
    throw new Failure(`${file} cannot be read: ${cause}.`, 'unreadable_file');
  };
  if ((await stat(file).catch(unreadable)).size > MAX_IMPORT_BYTES) {
    throw new Failure(
      `${file} is larger than ${MAX_IMPORT_MEGABYTES} MB. Import it in parts.`,
      'too_large',
    );
  }
  return readFile(file).catch(unreadable);
}

function section(title: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  const hidden = lines.length - MAX_LINES_SHOWN;
  const rest = hidden > 0 ? [`and ${hidden} more: --json lists them all`] : [];
  return [
    '',
    `${title} (${lines.length})`,
    ...[...lines.slice(0, MAX_LINES_SHOWN), ...rest].map((line) => `  ${line}`),
  ];
}

function describe(report: ImportReport, { dryRun, pricesExcludeVat }: Options): string {
  const { created, updated, unchanged, variants, images_queued: images } = report;
  return [
    ...(dryRun ? ['Dry run: nothing was changed.'] : []),
    `Products: ${created} created, ${updated} updated, ${unchanged} unchanged. Variants: ${variants}.`,
    pricesExcludeVat ? '5% VAT was added to the prices.' : 'Prices were taken to include VAT.',
    ...(images > 0 ? [`Pictures to copy in the background: ${images}.`] : []),
    ...section(
      'Skipped',
      report.skipped.map(({ record, reason }) => `Record ${record}, ${reason}`),
    ),
    ...section('Warnings', report.warnings),
  ].join('\n');
}

export function addImportCommand(program: Command): void {
  withJson(program.command('import <file>'))
    .description("create and update products from Shopify's product CSV")
    .option('--dry-run', 'say what would happen, and change nothing')
    .option('--prices-exclude-vat', "add 5% VAT to the file's prices")
    .option('--no-images', 'copy no pictures')
    .action(async (file: string, options: Options) => {
      const query = new URLSearchParams({
        dry_run: String(options.dryRun ?? false),
        prices_exclude_vat: String(options.pricesExcludeVat ?? false),
        no_images: String(!options.images),
      });
      const answer = await requestShop(`${importCatalogue.path}?${query}`, {
        method: importCatalogue.method,
        headers: { 'content-type': importCatalogue.consumes },
        body: await readCatalogueFile(file),
      });
      const report = importReportSchema.parse(answer);
      print(options, report, describe(report, options));
      // The report says why. A script must not take this for a success.
      if (report.created + report.updated + report.unchanged === 0) process.exitCode = 1;
    });
}
