import { changeLines } from '@afiya/contracts/backoffice/import-changes';
import type { ImportChanges, ImportRun } from '@afiya/contracts/backoffice/imports';

const CHANGES_NAMED = 3;

function largest(changes?: ImportChanges): string[] {
  return Object.entries(changes ? changeLines(changes) : {}).flatMap(([kind, { total, lines }]) => {
    const more = total > CHANGES_NAMED ? ` and ${total - CHANGES_NAMED} more` : '';
    const title = kind === 'prices' ? 'Prices' : 'Stock';
    return total > 0 ? `${title}: ${lines.slice(0, CHANGES_NAMED).join('; ')}${more}` : [];
  });
}

/** How a run ended, for the action log. */
export function outcomeOf({ file_name, status, report, failure }: ImportRun): string {
  const file = file_name || `a file of ${report?.kind ?? 'products'}`;
  if (!report) return `Could not import ${file}: ${failure?.message ?? 'It was interrupted'}`;
  const { skipped, changes } = report;
  const { created, updated, unchanged } = report.redirects ?? report;
  const others = report.other_translations?.updated;
  const counts = `${created} new, ${updated} changed, ${unchanged} unchanged, ${skipped.length} left out${others ? `; other translations changed: ${others}` : ''}`;
  if (status === 'ready') return `Previewed ${file}: ${counts}`;
  return [`Imported ${file}: ${counts}`, ...largest(changes)].join('. ');
}
