import type { ImportReport } from '@afiya/contracts/backoffice/imports';
import type { Db } from '../../../../core/database/database';
import { planProduct, prepareWrites, type NameAllocator, type Writes } from '../../../catalog';
import type { ReadProduct } from '../formats/import-format';
import { notYetCopied, wantedCopies, type WantedCopy } from '../pictures/wanted-pictures';
import { createFindings, warningAbout, type Remark } from '../reading/findings';
import { quote } from '../reading/problems';
import { switchedOffVariants } from './disabled-variants';
import type { Run } from './import-run';
import { keepStoredValues } from './keep-stored-values';
import { createLargestChanges } from './largest-changes';
import { matchProducts } from './match-products';
import type { ParsedFile } from './read-file';
import { getRunFile, putRunFile } from './run-store';
import { planShared, type SharedPlan } from './shared-translations';
import { countedVariants, stockRemarks } from './stock-effects';
import { withRate } from './vat-rates';

const LOST_LETTERS: Remark = [
  'Products with "?" where the shop has Arabic or other letters',
  'Those texts stay as the shop has them. To change them, save as "CSV UTF-8" or .xlsx',
];
const TAKEN_SKU: Remark = [
  'New products with a SKU that another product has',
  'If they are the same goods, delete one of the two, or its stock is on sale twice',
];
const SWITCHED_OFF: Remark = [
  'Products with a variant that the file switches off',
  'It stays on the page as sold out, until it is given stock again',
];

const LEADS_NOWHERE: Remark = [
  'Redirects that end at no page of the shop',
  'They are saved, and will work once that product or page is here',
];

export interface BatchWrites extends Writes {
  copies: WantedCopy[];
}

export interface Planner {
  batches: number;
  load(at: number): Promise<ReadProduct[]>;
  /** Works out a batch's rows against the catalogue as it is now, and adds it to the report. */
  plan(tx: Db, batch: ReadProduct[]): Promise<{ additions: BatchWrites; edits: BatchWrites }>;
  /** Call it after the last batch, whose brands and categories it may translate. */
  planShared(): Promise<SharedPlan | undefined>;

  /** Answers with how to save them. */
  planRedirects(): Promise<((tx: Db) => Promise<void>) | undefined>;
  storeReport(): Promise<void>;
}

/** A preview and a real import plan alike, so that they report alike. Only `naming` differs. */
export async function openPlanner(run: Run, naming: NameAllocator): Promise<Planner> {
  const { files, clock, config } = run.core;
  const {
    batches,
    sourceKeys,
    shared = [],
    redirects,
    vat = {},
    ...findings
  } = await getRunFile<ParsedFile>(files, run.id, 'reading');
  const counts = { created: 0, updated: 0, unchanged: 0, variants: 0, images_queued: 0 };
  const report: ImportReport = { ...counts, ...findings };
  const options = { now: clock.now(), defaultBrand: run.shopName };
  const remarks = createFindings();
  const changes = createLargestChanges();
  const taxColumns = { products: 0, followed: vat.followsTaxColumns ?? false };
  const inFile = new Set(sourceKeys);
  /** The record that changes each stored product. */
  const claims = new Map<number, number>();

  const plan: Planner['plan'] = async (tx, batch) => {
    const matches = await matchProducts(tx, batch, inFile);
    const plans = matches.map(({ stored, sourceKey, takesSku }, at) => {
      const read = batch[at] as ReadProduct;
      const { record, unlessStored } = read;
      const rival = stored && claims.get(stored.row.id);
      if (stored && !rival) claims.set(stored.row.id, record);
      const reason = stored ? rival && `It is the same product as record ${rival}` : unlessStored;
      if (reason) return { outcome: 'refused', reason } as const;
      const kept = stored && keepStoredValues(read, stored);
      if (kept?.lostLetters) remarks.remark(LOST_LETTERS, record);
      const rated = withRate(read, (kept ?? read).input, stored, vat);
      const { input } = rated;
      const off = stored ? switchedOffVariants(read, stored) : [];
      if (off.length > 0) remarks.remark(SWITCHED_OFF, record);
      const variants = [
        ...(stored && read.isCount ? countedVariants(input.variants, stored) : input.variants),
        ...off,
      ];
      const planned = planProduct({ ...input, variants, sourceKey }, stored);
      if ('outcome' in planned) return planned;
      if (takesSku) remarks.remark(TAKEN_SKU, record);
      for (const remark of stockRemarks(read, planned)) remarks.remark(remark, record);
      rated.remark(remarks);
      if (rated.dependsOnChoice) taxColumns.products += 1;
      changes.note(record, planned);
      return planned;
    });
    const { results, additions, edits } = await prepareWrites(tx, plans, naming, options);

    const copies = { ofNew: [] as WantedCopy[], ofStored: [] as WantedCopy[] };
    for (const [at, result] of results.entries()) {
      const read = batch[at] as ReadProduct;
      if (result.outcome === 'refused') {
        report.skipped.push({
          record: read.record,
          reason: `${quote(read.label)}: ${result.reason}`,
        });
        continue;
      }
      const warn = (note: string) =>
        report.warnings.push(warningAbout(read.record, read.label, note));
      report[result.outcome] += 1;
      report.variants += result.variantCount;
      result.notes.forEach(warn);
      copies[result.outcome === 'created' ? 'ofNew' : 'ofStored'].push(
        ...wantedCopies(read, result, warn),
      );
    }
    const ofStored = await notYetCopied(tx, copies.ofStored, config.publicUrl);
    report.images_queued += copies.ofNew.length + ofStored.length;
    return {
      additions: { ...additions, copies: copies.ofNew },
      edits: { ...edits, copies: ofStored },
    };
  };

  return {
    batches,
    load: (at) => getRunFile(files, run.id, `batch-${at}`),
    plan,
    async planShared() {
      if (shared.length === 0) return undefined;
      const planned = await planShared(run, shared, remarks);
      report.skipped = report.skipped.concat(remarks.lists().skipped);
      report.other_translations = planned.counts;
      return planned;
    },
    async planRedirects() {
      if (!redirects) return undefined;
      const { counts, refused, broken, write } = await run.oldLinks.planRedirects(
        redirects,
        run.pause,
      );
      for (const { input, reason } of refused)
        report.skipped.push({ record: input.record, reason: `${quote(input.from)}: ${reason}` });
      for (const { record } of broken) remarks.remark(LEADS_NOWHERE, record);
      report.redirects = counts;
      return write;
    },
    storeReport() {
      report.skipped.sort((a, b) => a.record - b.record);
      if (taxColumns.products > 0 || taxColumns.followed) report.tax_columns = taxColumns;
      const warnings = [...remarks.lists().warnings, ...report.warnings];
      return putRunFile(files, run.id, 'report', { ...report, warnings, changes: changes.list() });
    },
  };
}
