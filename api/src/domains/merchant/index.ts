// Settings, imports, reports, Today, the action log and backups.
export { serveActionLog } from './action-log/action-log';

export { serveBackups } from './backups/backup-routes';
export { restoreBackup } from './backups/restore-backup';
export { serveBatches } from './batches/batch-routes';
export { serveDemoRemoval } from './demo-removal';
export { createImports } from './imports/imports';
export { serveReports } from './reports/report-routes';
export { serveSales } from './reports/sales-routes';
export { serveDeliveryRules } from './settings/delivery-routes';
export { DEMO_SETTINGS } from './settings/demo-settings';
export { createSettings } from './settings/settings';
export { serveToday } from './today/today-routes';
export { serveCourierSheets } from './couriers/courier-sheet-routes';
export { serveManifests } from './couriers/manifest';

export { serveMailingListExport } from './mailing-list/mailing-list-export';
