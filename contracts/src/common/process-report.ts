/** What the shell and the API tell the command that forked them. */
export type ProcessReport =
  | { type: 'progress'; message: string }
  /** `notes` are lines for the terminal, and may hold a secret link. */
  | { type: 'ready'; port: number; notes: string[] }
  | { type: 'failed'; message: string };
