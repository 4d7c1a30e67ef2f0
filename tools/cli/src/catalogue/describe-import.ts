import { changeLines } from '@afiya/contracts/backoffice/import-changes';
import { isHistory } from '@afiya/contracts/backoffice/import-kinds';
import type { ImportReport } from '@afiya/contracts/backoffice/imports';

const MAX_LINES_SHOWN = 30;

interface Options {
  readonly dryRun?: boolean;
  readonly pricesExcludeVat?: boolean;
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

function changeSections({ changes }: ImportReport): string[] {
  if (!changes) return [];
  const { prices, stock } = changeLines(changes);
  return Object.entries({ Prices: prices, Stock: stock }).flatMap(([title, { total, lines }]) => {
    const shown = lines.slice(0, MAX_LINES_SHOWN).map((line) => `  ${line}`);
    const rest = total > shown.length ? [`  and ${total - shown.length} smaller changes`] : [];
    return total > 0 ? ['', `${title}, largest change first (${total})`, ...shown, ...rest] : [];
  });
}

function describeHistory({
  kind = 'unknown',
  format,
  created,
  updated,
  unchanged,
  unfulfilled = [],
}: ImportReport): string[] {
  return [
    `Format: ${format}.`,
    `${kind.replace(/^./, (letter) => letter.toUpperCase())}: ${created} created, ${updated} updated, ${unchanged} unchanged.`,
    ...section('Not sent yet, so finish these in the old shop', unfulfilled),
  ];
}

function describeTaxColumns({ tax_columns: columns }: ImportReport): string[] {
  if (!columns) return [];
  return [
    columns.followed
      ? `The file's tax columns were followed. Products whose VAT that changes: ${columns.products}.`
      : `The file's tax columns were not followed. Products whose VAT --follow-tax-columns would change: ${columns.products}.`,
  ];
}

function describeCatalogue(report: ImportReport, { pricesExcludeVat }: Options): string[] {
  const {
    created,
    updated,
    unchanged,
    variants,
    images_queued: images,
    other_translations: others,
    redirects,
  } = report;
  return [
    `Format: ${report.format}.`,
    redirects
      ? `Redirects: ${redirects.created} created, ${redirects.updated} updated, ${redirects.unchanged} unchanged.`
      : `Products: ${created} created, ${updated} updated, ${unchanged} unchanged. Variants: ${variants}.`,
    ...(others
      ? [
          `Arabic of brands, categories, tags and the shop: ${others.updated} updated, ${others.unchanged} unchanged.`,
        ]
      : []),
    ...(redirects
      ? []
      : [
          pricesExcludeVat
            ? '5% VAT was added to the prices, except those of zero-rated products.'
            : 'Prices were taken to include VAT.',
        ]),
    ...describeTaxColumns(report),
    ...(images > 0 ? [`Pictures to copy in the background: ${images}.`] : []),
    ...changeSections(report),
  ];
}

export function describeImport(report: ImportReport, options: Options): string {
  const { kind, ignored_columns: ignored } = report;
  return [
    ...(options.dryRun ? ['Dry run: nothing was changed.'] : []),
    ...(isHistory(kind) ? describeHistory(report) : describeCatalogue(report, options)),
    ...section(
      'Skipped',
      report.skipped.map(({ record, reason }) => `Record ${record}, ${reason}`),
    ),
    ...section('Warnings', report.warnings),
    ...(ignored.length > 0 ? ['', `Columns not read: ${ignored.join('; ')}`] : []),
  ].join('\n');
}
