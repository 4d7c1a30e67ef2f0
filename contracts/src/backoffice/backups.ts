export const downloadBackup = {
  method: 'GET',
  path: '/api/operator/backup',
  summary: 'The whole shop at one instant, files included, as `afiya restore` reads it',
  access: 'deployer',
  produces: 'application/gzip',
} as const;

/** What the restoring process tells the command that forked it. */
export type RestoreReport =
  | { restored: { created_at: string; rows: number; jobs: number; files: number } }
  | { failure: string };
