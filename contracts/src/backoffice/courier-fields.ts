// Free of zod, so that any screen can import it.

/** Stands for the tracking number in a courier's link. */
export const TRACKING_PLACEHOLDER = '{tracking}';

/** What a manifest's column can hold, with its usual heading. */
export const MANIFEST_FIELDS = {
  reference: 'Order number',
  name: 'Name',
  phone: 'Phone',
  emirate: 'Emirate',
  area: 'Area',
  address: 'Address',
  landmark: 'Landmark',
  note: 'Delivery note',
  pieces: 'Pieces',
  cash_due: 'Cash due (AED)',
  tracking_number: 'Tracking number',
  email: 'E-mail',
  building: 'Building',
  street: 'Street',
  contents: 'Contents',
  value: 'Value (AED)',
  service: 'Service',
} as const;

export type ManifestField = keyof typeof MANIFEST_FIELDS;

export interface ManifestColumn {
  field: ManifestField;
  heading: string;
}

const USUAL: ManifestField[] = [
  'reference',
  'name',
  'phone',
  'emirate',
  'area',
  'address',
  'landmark',
  'note',
  'pieces',
  'cash_due',
  'tracking_number',
];

export const USUAL_COLUMNS: ManifestColumn[] = USUAL.map((field) => ({
  field,
  heading: MANIFEST_FIELDS[field],
}));

export const COURIER_SHEET_PATH = '/api/operator/courier-sheets';
export const COURIER_SHEET_MEGABYTES = 5;
