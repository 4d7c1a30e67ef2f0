import type { HistoryKind } from '@afiya/contracts/backoffice/import-kinds';
import type { Db } from '../../../../core/database/database';
import type { ImportOutcome, ImportPlan } from '../../../../core/import-plan';
import { sum } from '../../../../core/money/allocation';
import { findLabels, type LineName, type Offer } from '../../../catalog';
import {
  addCustomers,
  editCustomers,
  findFormerAddresses,
  findProvedIds,
  HAS_LEFT,
  planCustomers,
  planReviews,
  saveReviews,
  type CustomerEdit,
  type PastCustomer,
  type PastReview,
  type ReviewEdit,
} from '../../../customers';
import {
  addPastOrders,
  editPastOrders,
  planCodes,
  planPastOrders,
  saveCodes,
  type CodeEdit,
  type PastCode,
  type PastEdit,
  type PastOrder,
  type PastRow,
} from '../../../ordering';
import type { HistoryEntry } from '../formats/import-format';
import type { Findings, Remark } from '../reading/findings';
import type { Run } from '../runs/import-run';

/** How one kind of history goes into its domain. One is made for each run, and may keep what it has looked up. */
export interface HistoryWriter<Value = unknown, Addition = unknown, Edit = unknown> {
  plan(db: Db, entries: HistoryEntry<Value>[]): Promise<ImportPlan<Addition, Edit>>;
  add?(tx: Db, additions: Addition[]): Promise<void>;
  edit(tx: Db, edits: Edit[]): Promise<void>;
}

/** What a writer learns of a file as it plans. */
export interface Notes {
  findings: Findings;
  unfulfilled: string[];
  /** Of the file's orders, in fils. */
  total: number;
}

const GONE: Remark = [
  'Orders with a line that is no product on sale here',
  'It keeps its name and price. Import the file again after the products to link it',
];
const MOST_LABELS_KEPT = 20_000;

const valuesOf = <Value>(entries: HistoryEntry<Value>[]): Value[] =>
  entries.map(({ value }) => value);

function orderWriter({ id, core }: Run, notes: Notes): HistoryWriter<PastOrder, PastRow, PastEdit> {
  const labels = new Map<string, Offer | undefined>();
  const keyOf = ({ sku, name }: LineName) => `${sku}\n${name}`;

  async function lookUp(db: Db, lines: LineName[]): Promise<void> {
    if (labels.size > MOST_LABELS_KEPT) labels.clear();
    const unseen = [...new Map(lines.map((line) => [keyOf(line), line]))].filter(
      ([key]) => !labels.has(key),
    );
    const found = await findLabels(
      db,
      unseen.map(([, line]) => line),
      core.clock.now(),
    );
    unseen.forEach(([key], at) => labels.set(key, found[at]));
  }

  return {
    async plan(db, entries) {
      const all = valuesOf(entries);
      const emails = all.map(({ email }) => email).filter(Boolean);
      const former = await findFormerAddresses(db, emails);
      await lookUp(
        db,
        all.flatMap(({ lines }) => lines),
      );
      const kept = entries
        .filter(({ value }) => !former.has(value.email))
        .map(({ record, value: order }) => ({
          record,
          order,
          offers: order.lines.map((line) => labels.get(keyOf(line))),
        }));
      for (const { record, offers } of kept)
        if (offers.includes(undefined)) notes.findings.remark(GONE, record);
      notes.total += sum(all.map(({ total }) => total));
      const { outcomes, unsent, ...writes } = await planPastOrders(
        db,
        kept,
        await findProvedIds(db, emails),
      );
      notes.unfulfilled.push(...unsent);
      return {
        ...writes,
        outcomes: all.map(({ email }) =>
          former.has(email) ? { skipped: HAS_LEFT } : (outcomes.shift() as ImportOutcome),
        ),
      };
    },
    add: (tx, rows) => addPastOrders(tx, rows, id),
    edit: editPastOrders,
  };
}

export function writerFor(kind: HistoryKind, run: Run, notes: Notes): HistoryWriter {
  const { clock, changes } = run.core;
  const customers: HistoryWriter<PastCustomer, PastCustomer, CustomerEdit> = {
    plan: (db, entries) => planCustomers(db, valuesOf(entries)),
    add: (tx, added) => addCustomers(tx, added, run.id, clock.now()),
    edit: (tx, edits) => editCustomers(tx, edits, clock.now()),
  };
  const codes: HistoryWriter<PastCode, never, CodeEdit> = {
    plan: (db, entries) => planCodes(db, valuesOf(entries)),
    edit: saveCodes,
  };
  const reviews: HistoryWriter<PastReview, never, ReviewEdit> = {
    plan: (db, entries) => planReviews(db, valuesOf(entries)),
    edit: (tx, edits) => saveReviews(tx, changes, edits),
  };
  return { customers, orders: orderWriter(run, notes), codes, reviews }[kind];
}
