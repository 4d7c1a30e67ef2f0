import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';

export const PRODUCTS_PER_READ = 250;

export type Cells = (string | number)[];

/** Where a spreadsheet splits at semicolons or tabs, a bare one could start a cell with a formula. */
const CSV = { record_delimiter: '\r\n', quoted_match: /[;\t\r\n]/ };

async function* textOf(batches: AsyncIterable<Cells[]>): AsyncIterable<string> {
  // Without the mark, Excel reads UTF-8 as the local encoding and garbles Arabic.
  let bom = true;
  for await (const records of batches) {
    yield stringify(records, { ...CSV, bom });
    bom = false;
  }
}

export function csvDownload(
  reply: FastifyReply,
  fileName: string,
  batches: AsyncIterable<Cells[]>,
): Readable {
  reply.header('content-disposition', `attachment; filename="${fileName}"`);
  return Readable.from(textOf(batches), { objectMode: false });
}
