import type { ManifestColumn, ManifestField } from '@afiya/contracts/backoffice/courier-fields';
import { openTables } from '../imports/files/open-spreadsheet';
import type { RawRecord } from '../imports/files/table';
import type { Scratch, ScratchFile } from '../imports/files/temporary-files';
import { createFindings, type FindingLists } from '../imports/reading/findings';
import { unreadableFile } from '../imports/reading/problems';
import { columnKey, openSheet, type SheetRecord } from '../imports/reading/sheet';

export const MOST_ROWS = 2000;

const COLUMNS = {
  reference: [
    'ordernumber',
    'orderno',
    'orderreference',
    'orderref',
    'orderid',
    'order',
    'shipperreference',
    'shipperref',
    'customerreference',
    'clientreference',
    'referencenumber',
    'referenceno',
    'reference',
    'refno',
    'ref',
  ],
  tracking: [
    'trackingnumber',
    'trackingno',
    'trackingid',
    'tracking',
    'awbnumber',
    'awbno',
    'awb',
    'airwaybill',
    'airwaybillno',
    'waybillnumber',
    'waybillno',
    'waybill',
    'consignmentnumber',
    'consignmentno',
    'shipmentnumber',
  ],
  outcome: ['outcome', 'deliverystatus', 'shipmentstatus', 'currentstatus', 'laststatus', 'status'],
  reason: ['failurereason', 'reason', 'remarks', 'comments'],
};

export type CourierRecord = SheetRecord<keyof typeof COLUMNS>;

/** A sheet may also be the shop's own manifest, filled in, with the headings that the merchant chose. */
export async function readCourierSheet(
  file: ScratchFile,
  scratch: Scratch,
  own: ManifestColumn[],
): Promise<{ records: CourierRecord[]; skipped: FindingLists['skipped'] }> {
  const headed = (wanted: ManifestField) =>
    own.filter(({ field }) => field === wanted).map(({ heading }) => columnKey(heading));
  const columns = {
    ...COLUMNS,
    reference: [...headed('reference'), ...COLUMNS.reference],
    tracking: [...headed('tracking_number'), ...COLUMNS.tracking],
  };
  const isHeader = ({ cells }: RawRecord) =>
    [columns.reference, columns.tracking, columns.outcome].filter((names) =>
      cells.some((cell) => names.includes(columnKey(cell))),
    ).length >= 2;

  for (const table of await openTables(file, scratch)) {
    const header = (await table.top()).find(isHeader);
    if (!header) continue;
    const findings = createFindings();
    const records: CourierRecord[] = [];
    for await (const record of openSheet(table, header, findings, () => {}).records(columns)) {
      if (records.push(record) > MOST_ROWS)
        throw unreadableFile(`The sheet has more than ${MOST_ROWS} rows. Split it`);
    }
    const { skipped } = findings.lists();
    if (records.length + skipped.length === 0)
      throw unreadableFile('The sheet has a header but no rows');
    return { records, skipped };
  }
  throw unreadableFile(
    'The sheet needs two of these columns: "Order number", "Tracking number" (or "AWB") and "Status"',
    'unsupported_format',
  );
}
