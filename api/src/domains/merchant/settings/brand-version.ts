import { sha256 } from '../../../core/secrets';

/** A tab keeps every setting from its first page, so any of them counts. */
export const brandVersion = (settings: object): string =>
  sha256(JSON.stringify(Object.entries(settings).sort())).slice(0, 8);
