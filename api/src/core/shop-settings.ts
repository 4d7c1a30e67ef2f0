import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Db } from './database/database';

/**
 * The merchant's settings, which every domain reads and the merchant domain implements. They are
 * read from the database each time, so no process lags.
 */
export interface ShopSettings {
  read(db: Db): Promise<EditableSettings>;
  write(db: Db, values: Partial<EditableSettings>): Promise<void>;
  /** As `GET /api/settings` lists them, with those that are worked out. */
  shown(locale: Locale): Promise<Record<string, string | number | boolean>>;
}
