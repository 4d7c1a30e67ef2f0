export const MAX_RECORD_BYTES = 1_000_000;
/** How many records are searched for the header. */
export const TOP_RECORDS = 50;

export interface RawRecord {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** One way to see a file as rows of text: a worksheet, or text split at one delimiter. */
export interface Table {
  /** Absent on a worksheet. */
  delimiter?: string;
  /** A worksheet's name. */
  name?: string;
  top(): Promise<RawRecord[]>;
  /** `onProgress` gets the share of the file that has been read. */
  records(onProgress: (share: number) => void): AsyncIterable<RawRecord>;
}
