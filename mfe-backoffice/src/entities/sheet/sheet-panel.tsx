import type { SheetRow } from '@afiya/contracts/backoffice/batch-fields';
import { Button, Notice, Row, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { FileDrop } from '../../shared/forms/file-drop';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows } from '../../shared/lists/list';
import type { Sheet } from './use-sheet';

const RANK = { skipped: 0, changed: 1, unchanged: 2 };
const TONES = { skipped: 'danger', changed: undefined, unchanged: 'muted' } as const;

function SheetRows({ rows }: { rows: SheetRow[] }): ReactNode {
  return (
    <Rows aria-label="The sheet's rows">
      {[...rows]
        .sort((a, b) => RANK[a.outcome] - RANK[b.outcome])
        .map(({ record, reference, outcome, message }) => (
          <Lines as="li" key={record}>
            <MutedText>
              Row {record} · <bdi>{reference}</bdi>
            </MutedText>
            <Text tone={TONES[outcome]}>
              {outcome === 'skipped' && 'Skipped: '}
              {message}
            </Text>
          </Lines>
        ))}
    </Rows>
  );
}

interface Props {
  title: string;
  aside?: string;
  sheet: Sheet;
  /** Which columns it needs. */
  hint: string;
  query?: Record<string, string>;
  /** Such as "3 orders will change". */
  sayChanged(count: number, isApplied: boolean): string;
  confirm: string;
  children?: ReactNode;
}

export function SheetPanel({
  title,
  aside,
  sheet,
  hint,
  query,
  sayChanged,
  confirm,
  children,
}: Props): ReactNode {
  const { reading, isBusy, failure } = sheet;
  const count = (wanted: SheetRow['outcome']) =>
    reading?.rows.filter(({ outcome }) => outcome === wanted).length ?? 0;
  return (
    <Panel title={title} aside={aside} flush>
      <Inset>
        {children}
        <FileDrop
          label="Choose the sheet"
          hint={`CSV or Excel, with ${hint}. You see a preview first`}
          accept=".csv,.tsv,.txt,.xlsx"
          busy={isBusy}
          onChoose={([file]) => file && sheet.preview(file, query)}
        />
        {failure && <Notice tone="danger">{failure}</Notice>}
        {reading && (
          <Row spread>
            <Text role="status">
              <b>{sayChanged(count('changed'), reading.isApplied)}.</b> {count('unchanged')}{' '}
              unchanged, {count('skipped')} skipped.
            </Text>
            {!reading.isApplied && count('changed') > 0 && (
              <Button busy={isBusy} onClick={sheet.apply}>
                {confirm}
              </Button>
            )}
          </Row>
        )}
      </Inset>
      {reading && <SheetRows rows={reading.rows} />}
    </Panel>
  );
}
