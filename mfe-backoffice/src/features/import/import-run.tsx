import { HISTORY_NOUNS, isHistory } from '@afiya/contracts/backoffice/import-kinds';
import {
  applyImportRun,
  getImportRun,
  isImportBusy,
  type ImportReport,
  type ImportRun,
  type ImportStatus,
} from '@afiya/contracts/backoffice/imports';
import { useHost } from '@afiya/platform';
import { ButtonLink, Notice, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { ImportProgress } from '../../entities/import/import-progress';
import { formatCount, pluralise } from '../../shared/formatting';
import { Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';
import { CUSTOMERS, ORDERS, TRANSLATIONS } from '../../shared/layout/admin-sections';
import { KeyFigures } from '../../shared/layout/key-figures';
import { Panel } from '../../shared/layout/panel';
import { ImportChangeList } from './import-changes';
import { ImportRemarks } from './import-remarks';
import { PictureCopies } from './picture-copies';
import { TaxChoice } from './tax-choice';
import { usePolled } from './use-polled';

const DOING: Partial<Record<ImportStatus, string>> = {
  reading: 'Reading the file',
  checking: 'Comparing it with your shop',
  staging: 'Saving what it holds',
  publishing: 'Putting them in the shop',
};

const nounOf = (kind?: string): string => (isHistory(kind) ? HISTORY_NOUNS[kind] : 'product');

const LISTS = {
  customers: CUSTOMERS,
  orders: ORDERS,
  codes: '/admin/coupons',
  reviews: '/admin/reviews',
};

const AnotherFile = (): ReactNode => (
  <ButtonLink to="/admin/products/import" variant="secondary">
    Choose another file
  </ButtonLink>
);

/** Such as "3 products and 1 translation". Empty if the file changes nothing. */
function changesIn({
  kind,
  created,
  updated,
  other_translations: others,
  redirects,
}: ImportReport): string {
  const counts = {
    [nounOf(kind)]: created + updated,
    translation: others?.updated ?? 0,
    redirect: redirects ? redirects.created + redirects.updated : 0,
  };
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? pluralise(count, noun) : []))
    .join(' and ');
}

function Decision({ id, report }: { id: string; report: ImportReport }): ReactNode {
  const changes = changesIn(report);
  const { api } = useHost();
  const { revalidate } = useRevalidator();
  const form = useForm(async () => {
    await api.call(applyImportRun, { params: { id } }, { attempt: `import ${id}` });
    await revalidate();
  });
  return (
    <Form state={form}>
      <Text>
        {changes
          ? 'Nothing has changed yet. The file goes in whole, or not at all.'
          : `This file changes no ${report.redirects ? 'redirect' : nounOf(report.kind)}.`}
      </Text>
      <Row gap={8}>
        {(changes || !(report.redirects || isHistory(report.kind))) && (
          <Submit state={form}>{changes ? `Import ${changes}` : 'Import for its pictures'}</Submit>
        )}
        <AnotherFile />
      </Row>
    </Form>
  );
}

/** `after` is shown under the decision, once the run is not busy. */
export function Run({
  loaded,
  after,
}: {
  loaded: ImportRun;
  after(isDone: boolean): ReactNode;
}): ReactNode {
  const { api } = useHost();
  const run = usePolled(loaded, {
    ask: async () => (await api.call(getImportRun, { params: { id: loaded.id } })).data,
    isBusy: isImportBusy,
    everyMs: 500,
  });
  const { status, failure } = run;
  const report = isImportBusy(run) || failure ? null : run.report;
  const others = report?.other_translations;
  const isDone = status === 'done';
  const kind = report?.kind;

  return (
    <>
      <Panel title={run.file_name || 'Your file'} aside={report?.format}>
        <TaxChoice run={run} />
        {isImportBusy(run) && (
          <ImportProgress label={DOING[status] ?? 'Working'} percent={run.percent} />
        )}
        {failure && (
          <>
            <Notice tone="danger">
              <p>{failure.message}</p>
              <p>Your shop is as it was.</p>
            </Notice>
            <Row>
              <AnotherFile />
            </Row>
          </>
        )}
        {report && !isDone && <Decision id={run.id} report={report} />}
        {isDone && (
          <>
            <Notice tone="success">The import is done.</Notice>
            <Row gap={8}>
              {report?.redirects ? (
                <ButtonLink to="/admin/storefront/redirects">See the redirects</ButtonLink>
              ) : (
                <ButtonLink to={isHistory(kind) ? LISTS[kind] : '/admin/products'}>
                  See the {nounOf(kind)}s
                </ButtonLink>
              )}
              {report?.format.includes('translation') && (
                <ButtonLink to={TRANSLATIONS} variant="secondary">
                  See what is left to translate
                </ButtonLink>
              )}
              <AnotherFile />
            </Row>
          </>
        )}
      </Panel>
      {!isImportBusy(run) && after(isDone)}
      {report && (
        <>
          <KeyFigures
            of={[
              {
                label: isDone ? 'Added' : 'New',
                value: formatCount((report.redirects ?? report).created),
              },
              {
                label: isDone ? 'Updated' : 'To update',
                value: formatCount((report.redirects ?? report).updated),
              },
              { label: 'Unchanged', value: formatCount((report.redirects ?? report).unchanged) },
              report.redirects || isHistory(kind)
                ? { label: 'Left out', value: formatCount(report.skipped.length) }
                : { label: 'Variants', value: formatCount(report.variants) },
            ]}
          />
          {others && (
            <Notice>
              The Arabic of brands, categories, tags and the shop’s details:{' '}
              {formatCount(others.updated)} {isDone ? 'updated' : 'to update'},{' '}
              {formatCount(others.unchanged)} unchanged.
            </Notice>
          )}
          {report.changes && <ImportChangeList {...report.changes} />}
          <ImportRemarks
            title="Rows left out"
            lines={report.skipped.map(({ record, reason }) => `Row ${record}: ${reason}`)}
          />
          <ImportRemarks
            title="Not sent yet: finish these in the old shop"
            lines={report.unfulfilled ?? []}
          />
          <ImportRemarks title="Worth a look" lines={report.warnings} />
          {report.ignored_columns.length > 0 && (
            <Notice>These columns are not read: {report.ignored_columns.join(', ')}.</Notice>
          )}
        </>
      )}
      {isDone && !isHistory(kind) && <PictureCopies />}
    </>
  );
}
