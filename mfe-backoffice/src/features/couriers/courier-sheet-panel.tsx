import {
  COURIER_SHEET_MEGABYTES,
  COURIER_SHEET_PATH,
} from '@afiya/contracts/backoffice/courier-fields';
import type { Courier, CourierSheetRow } from '@afiya/contracts/backoffice/couriers';
import { ApiError } from '@afiya/platform';
import { Button, Notice, Row, SelectField, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { FileDrop } from '../../shared/forms/file-drop';
import { FAULT } from '../../shared/forms/form-problem';
import { useUpload } from '../../shared/forms/use-upload';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows } from '../../shared/lists/list';

interface Reading {
  file: File;
  courier: string;
  rows: CourierSheetRow[];
  isApplied: boolean;
}

const RANK = { skipped: 0, changed: 1, unchanged: 2 };

const countOf = (rows: CourierSheetRow[], wanted: CourierSheetRow['outcome']) =>
  rows.filter(({ outcome }) => outcome === wanted).length;

function SheetRows({ rows }: { rows: CourierSheetRow[] }): ReactNode {
  return (
    <Rows aria-label="The sheet's rows">
      {[...rows]
        .sort((a, b) => RANK[a.outcome] - RANK[b.outcome])
        .map(({ record, reference, outcome, message }) => (
          <Lines as="li" key={record}>
            <MutedText>
              Row {record} · <bdi>{reference}</bdi>
            </MutedText>
            <Text
              tone={
                outcome === 'skipped' ? 'danger' : outcome === 'unchanged' ? 'muted' : undefined
              }
            >
              {outcome === 'skipped' && 'Skipped: '}
              {message}
            </Text>
          </Lines>
        ))}
    </Rows>
  );
}

export function CourierSheetPanel({ couriers }: { couriers: Courier[] }): ReactNode {
  const upload = useUpload();
  const [courier, setCourier] = useState('');
  const [reading, setReading] = useState<Reading>();
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string }>({});

  async function send(file: File, from: string, isApplied: boolean): Promise<void> {
    setState({ isBusy: true });
    const query = new URLSearchParams({ courier: from, dry_run: `${!isApplied}` });
    try {
      const { data: rows } = (await upload(`${COURIER_SHEET_PATH}?${query}`, file, {
        megabytes: COURIER_SHEET_MEGABYTES,
      })) as { data: CourierSheetRow[] };
      setReading({ file, courier: from, rows, isApplied });
      setState({});
    } catch (error) {
      if (!isApplied) setReading(undefined);
      setState({ failure: error instanceof ApiError ? error.message : FAULT });
    }
  }

  const changed = countOf(reading?.rows ?? [], 'changed');
  return (
    <Panel title="Import a courier's sheet" aside="Tracking numbers and outcomes" flush>
      <Inset>
        <SelectField
          label="From"
          value={courier}
          disabled={state.isBusy}
          onChange={({ target }) => {
            setCourier(target.value);
            if (reading && !reading.isApplied) void send(reading.file, target.value, false);
          }}
        >
          <option value="">The courier that each order has</option>
          {couriers.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <FileDrop
          label="Choose the sheet"
          hint="CSV or Excel, with two of: order number, tracking number, status. You see a preview first"
          accept=".csv,.tsv,.txt,.xlsx"
          busy={state.isBusy}
          onChoose={([file]) => file && void send(file, courier, false)}
        />
        {state.failure && <Notice tone="danger">{state.failure}</Notice>}
        {reading && (
          <Row spread>
            <Text role="status">
              <b>
                {pluralise(changed, 'order')} {reading.isApplied ? 'changed' : 'will change'}.
              </b>{' '}
              {countOf(reading.rows, 'unchanged')} unchanged, {countOf(reading.rows, 'skipped')}{' '}
              skipped.
            </Text>
            {!reading.isApplied && changed > 0 && (
              <Button
                busy={state.isBusy}
                onClick={() => state.isBusy || send(reading.file, reading.courier, true)}
              >
                Import
              </Button>
            )}
          </Row>
        )}
      </Inset>
      {reading && <SheetRows rows={reading.rows} />}
    </Panel>
  );
}
