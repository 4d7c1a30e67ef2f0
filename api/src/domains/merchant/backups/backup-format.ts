import * as z from 'zod/mini';

/*
 * A backup is a gzipped tar file, in this order:
 *
 *   manifest.json          which version made it, and its tables' columns
 *   tables/NAME/N.json     a batch of rows, each value in PostgreSQL's text form
 *   jobs/N.json            a batch of unfinished jobs
 *   files/KEY              a picture, or a file of a release
 *   end.json               how much came before
 *
 * Every later version must read every earlier format.
 */
export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const END = 'end.json';

export const manifestSchema = z.object({
  format: z.int(),
  created_at: z.string(),
  /** The last migration that had run, by the time at which it was made. */
  migration: z.int(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
});

export const totalsSchema = z.object({ rows: z.int(), jobs: z.int(), files: z.int() });

export type Manifest = z.infer<typeof manifestSchema>;
export type Totals = z.infer<typeof totalsSchema>;

export interface Entry {
  name: string;
  content: Buffer;
}
