import type { ImportReport } from '@afiya/contracts/backoffice/imports';
import type { ProductInput } from '../../catalogue';
import type { Sheet } from '../reading/sheet';

export interface RemotePicture {
  url: string;
  alt: string;
  /** Its place among the product's variants, if it shows only one. */
  variant?: number;
}

export interface ReadProduct {
  /** Its first record. */
  record: number;
  /** With prices as the file gives them. */
  input: ProductInput;
  pictures: RemotePicture[];
}

export interface Reading extends Pick<ImportReport, 'skipped' | 'warnings'> {
  products: ReadProduct[];
}

export interface Format {
  name: string;
  matches(columns: string[]): boolean;
  /** Absent on a format that is recognised only to be refused by name. */
  read?(sheet: Sheet): Promise<Reading>;
}
