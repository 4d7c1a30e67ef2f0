import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { emptyLedger } from './ledger.js';

/**
 * @typedef {import('./ledger.js').Ledger} Ledger
 *
 * @typedef {object} Store
 * @property {() => Ledger} read
 * @property {(change: (ledger: Ledger) => void) => void} update Saves all of a change, or none.
 */

/**
 * One JSON file, for one process. An update is synchronous, so no request can come between its
 * check and its write. A larger scheme would use a database and its transactions.
 *
 * @type {(path: string) => Store}
 */
export function openLedgerFile(path) {
  /** @type {Ledger} */
  let ledger = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : emptyLedger();
  return {
    read: () => ledger,
    update(change) {
      const next = structuredClone(ledger);
      change(next);
      writeFileSync(`${path}.next`, JSON.stringify(next), { flush: true });
      renameSync(`${path}.next`, path);
      ledger = next;
    },
  };
}
