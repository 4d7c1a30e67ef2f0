import { inArray, isNotNull, or, sql } from 'drizzle-orm';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { fingerprintOf, type ImportOutcome, type ImportPlan } from '../../../core/import-plan';
import { productSummaries, refreshRatings } from '../../catalog';
import { readDeliveredProducts } from '../../ordering';
import { asCustomer, asGuest } from '../ratings/purchases';
import { ratings } from '../ratings/rating-tables';
import { findFormerAddresses, HAS_LEFT } from './former-addresses';
import { findProvedIds } from './import-customers';

export interface PastReview {
  handle: string;
  /** Empty if the review has none. */
  email: string;
  author: string;
  stars: number;
  text: string;
  ratedAt: string;
  hidden: boolean;
  reply: { text: string; at: string } | null;
}

export type ReviewEdit = Pick<
  typeof ratings.$inferSelect,
  | 'productId'
  | 'buyer'
  | 'author'
  | 'stars'
  | 'text'
  | 'hidden'
  | 'reply'
  | 'isVerified'
  | 'importedAs'
> & { ratedAt: string };

const SOURCE = 'Judge.me';

export async function planReviews(
  db: Db,
  given: PastReview[],
): Promise<ImportPlan<never, ReviewEdit>> {
  const emails = given.map(({ email }) => email).filter(Boolean);
  const handles = given.map(({ handle }) => handle);
  const { sourceKey, slug } = productSummaries;
  const products = await db
    .select()
    .from(productSummaries)
    .where(
      or(
        inArray(
          sourceKey,
          handles.map((handle) => `shopify:${handle}`),
        ),
        inArray(slug, handles),
      ),
    );
  const [former, accounts, bought] = [
    await findFormerAddresses(db, emails),
    await findProvedIds(db, emails),
    await readDeliveredProducts(db, emails),
  ];

  function buyerOf({ email, author, ratedAt, text }: PastReview): string {
    const id = accounts.get(email);
    if (id !== undefined) return asCustomer(id);
    // Without the time of day, which a spreadsheet may have cut short.
    return email
      ? asGuest(email)
      : `anonymous:${fingerprintOf([author, ratedAt.slice(0, 10), text])}`;
  }
  const stored = await db
    .select()
    .from(ratings)
    .where(inArray(ratings.buyer, given.map(buyerOf)));

  const edits: ReviewEdit[] = [];
  const outcomes = given.map((review): ImportOutcome => {
    const { handle, email, reply, ...rest } = review;
    const product =
      products.find((each) => each.sourceKey === `shopify:${handle}`) ??
      products.find((each) => each.slug === handle);
    if (!product) return { skipped: `The shop has no product ${JSON.stringify(handle)}` };
    if (former.has(email)) return { skipped: HAS_LEFT };
    const [buyer, isVerified] = [buyerOf(review), bought.has(`${email} ${product.id}`)];
    const known = stored.find((each) => each.buyer === buyer && each.productId === product.id);
    const importedAs = fingerprintOf([review, isVerified]);
    if (known && !known.importedAs) return { skipped: 'Its author has rated the product here' };
    if (known?.importedAs === importedAs) return 'unchanged';
    // What staff have hidden or answered here stays so.
    const ownReply = known?.reply?.source === 'staff' ? known.reply : undefined;
    edits.push({
      ...rest,
      productId: product.id,
      buyer,
      isVerified,
      importedAs,
      hidden: rest.hidden || Boolean(known?.hidden),
      reply: ownReply ?? (reply && { ...reply, source: SOURCE }),
    });
    return known ? 'updated' : 'created';
  });
  return { outcomes, additions: [], edits };
}

export async function saveReviews(tx: Db, changes: Changes, edits: ReviewEdit[]): Promise<void> {
  if (edits.length === 0) return;
  const columns = [
    'author',
    'stars',
    'text',
    'hidden',
    'reply',
    'isVerified',
    'importedAs',
    'ratedAt',
  ] as const;
  const set = Object.fromEntries(
    columns.map((key) => [
      key,
      sql`excluded.${sql.identifier(key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`))}`,
    ]),
  );
  await tx
    .insert(ratings)
    .values(edits.map((edit) => ({ ...edit, ratedAt: new Date(edit.ratedAt) })))
    .onConflictDoUpdate({
      target: [ratings.productId, ratings.buyer],
      set,
      setWhere: isNotNull(ratings.importedAs),
    });
  await refreshRatings(tx, changes, [...new Set(edits.map(({ productId }) => productId))]);
}

export const countImportedReviews = (db: Db): Promise<number> =>
  db.$count(ratings, isNotNull(ratings.importedAs));
