import type { ManifestColumn, ManifestField } from '@afiya/contracts/backoffice/courier-fields';
import type { CourierSheetRow } from '@afiya/contracts/backoffice/couriers';
import { columnKey, type SheetRecord } from '../imports/reading/sheet';
import { readSmallSheet } from '../imports/reading/small-sheet';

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
export function readCourierSheet(
  dataFolder: string,
  bytes: Buffer,
  own: ManifestColumn[],
): Promise<{ records: CourierRecord[]; skipped: CourierSheetRow[] }> {
  const headed = (wanted: ManifestField) =>
    own.filter(({ field }) => field === wanted).map(({ heading }) => columnKey(heading));
  const columns = {
    ...COLUMNS,
    reference: [...headed('reference'), ...COLUMNS.reference],
    tracking: [...headed('tracking_number'), ...COLUMNS.tracking],
  };
  return readSmallSheet(dataFolder, bytes, {
    columns,
    isHeader: (has) => (['reference', 'tracking', 'outcome'] as const).filter(has).length >= 2,
    needs:
      'The sheet needs two of these columns: "Order number", "Tracking number" (or "AWB") and "Status"',
  });
}
