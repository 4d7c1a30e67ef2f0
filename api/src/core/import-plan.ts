import { sha256 } from './secrets';

/** What an import would do with one thing of a file. */
export type ImportOutcome = 'created' | 'updated' | 'unchanged' | { skipped: string };

/** What a domain would do with a batch. Both lists are plain JSON, so that they can wait on disk. */
export interface ImportPlan<Addition, Edit> {
  /** One for each thing given. */
  outcomes: ImportOutcome[];
  /** Written batch by batch, under the import's id, and deleted if it fails. */
  additions: Addition[];
  /** Written in the import's last transaction, since they cannot be undone. */
  edits: Edit[];
}

/** Tells whether a later export says anything new of a thing. */
export const fingerprintOf = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 16);
