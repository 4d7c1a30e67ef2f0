import { IMPORT_KINDS, type ImportKind } from '@afiya/contracts/backoffice/import-kinds';
import { getLastCheck, type LastCheck } from '@afiya/contracts/backoffice/moving';
import { fromFils } from '@afiya/contracts/common/amounts';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { sum } from '../../../core/money/allocation';
import { productSummaries, type OldLinks } from '../../catalog';
import { countImportedCustomers, countImportedReviews } from '../../customers';
import { countImportedCodes, totalPastOrders } from '../../ordering';
import { importedFiles } from './import-tables';

const REDIRECTS_CHECKED = 10_000;
const DEAD_ENDS_SHOWN = 200;
const SHOPIFY = 'shopify:';

type DeadEnd = LastCheck['dead_ends']['data'][0];

/** Shoppers and search engines still have the old addresses of products that came in as drafts. */
async function draftAddresses(db: Db, oldLinks: OldLinks): Promise<DeadEnd[]> {
  const { sourceKey, isLive, isStaged } = productSummaries;
  const drafts = await db
    .select()
    .from(productSummaries)
    .where(and(sql`${sourceKey} like ${`${SHOPIFY}%`}`, eq(isLive, false), eq(isStaged, false)))
    .limit(REDIRECTS_CHECKED);
  const found: DeadEnd[] = [];
  for (const draft of drafts) {
    const address = `/products/${draft.sourceKey?.slice(SHOPIFY.length)}`;
    if (!(await oldLinks.endOf(address)))
      found.push({ address, reason: `${draft.name} is a draft` });
  }
  return found;
}

export function serveLastCheck({ routes, db }: Core, oldLinks: OldLinks): void {
  routes.serve(getLastCheck, async () => {
    const files = await db.select().from(importedFiles).orderBy(importedFiles.id);
    const redirects = await oldLinks.brokenRedirects(REDIRECTS_CHECKED);
    const orders = await totalPastOrders(db);
    const { sourceKey, isDemo, isStaged } = productSummaries;
    const counts: Partial<Record<ImportKind, number>> = {
      products: await db.$count(
        productSummaries,
        and(isNotNull(sourceKey), eq(isDemo, false), eq(isStaged, false)),
      ),
      redirects: redirects.total,
      customers: await countImportedCustomers(db),
      orders: orders.count,
      codes: await countImportedCodes(db),
      reviews: await countImportedReviews(db),
    };

    const kinds = IMPORT_KINDS.flatMap((kind) => {
      const own = files.filter((file) => file.kind === kind);
      const [latest, count] = [own.at(-1), counts[kind]];
      if (!latest) return [];
      const money = (fils: number) => (kind === 'orders' ? fromFils(fils) : undefined);
      const skipped = sum(own.map((file) => file.skipped));
      return {
        kind,
        file_names: own.map(({ fileName }) => fileName),
        imported_at: latest.at.toISOString(),
        in_files: {
          count: sum(own.map((file) => file.count)) + skipped,
          total: money(sum(own.map(({ total }) => total))),
        },
        skipped,
        in_shop: count === undefined ? undefined : { count, total: money(orders.total) },
      };
    });
    const deadEnds = [
      ...redirects.broken.map(({ source, target }) => ({
        address: source,
        reason: `It is redirected to ${target}, which is no page`,
      })),
      ...(await draftAddresses(db, oldLinks)),
    ];
    return {
      data: {
        kinds,
        dead_ends: { data: deadEnds.slice(0, DEAD_ENDS_SHOWN), total: deadEnds.length },
      },
    };
  });
}
