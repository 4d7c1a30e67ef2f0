import type { Menus } from '@afiya/contracts/backoffice/menus';
import { MAX_PAGES } from '@afiya/contracts/backoffice/pages';
import { eq, isNotNull } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import { randomToken } from '../../../core/secrets';
import { menus, pages, type PageRow } from './content-tables';
import { DEFAULT_MENUS } from './defaults/default-menus';

export async function findPage(db: Db, slug: string): Promise<PageRow | undefined> {
  return (await db.select().from(pages).where(eq(pages.slug, slug)))[0];
}

/** The merchant's own live pages, with when each was last saved. */
export async function readLivePages(db: Db): Promise<Map<string, Date>> {
  const rows = await db
    .select({ slug: pages.slug, updatedAt: pages.updatedAt })
    .from(pages)
    .where(isNotNull(pages.live));
  return new Map(rows.map(({ slug, updatedAt }) => [slug, updatedAt]));
}

export async function readMenus(db: Db): Promise<{ content: Menus; version: number }> {
  return (await db.select().from(menus))[0] ?? { content: DEFAULT_MENUS, version: 0 };
}

type Versions = Partial<Pick<PageRow, 'slug' | 'live' | 'draft' | 'previous'>>;

/** Makes the row if need be. Call it within `beginContentChange`. */
export async function writePage(
  tx: Db,
  slug: string,
  before: PageRow | undefined,
  versions: Versions,
  now: Date,
): Promise<PageRow> {
  if (!before && (await tx.$count(pages)) >= MAX_PAGES)
    throw invalidField('slug', `A shop has at most ${MAX_PAGES} pages`);
  const keepsPreview = before && versions.draft !== null;
  const values = {
    slug,
    ...versions,
    previewToken: keepsPreview ? before.previewToken : randomToken(),
    version: (before?.version ?? 0) + 1,
    updatedAt: now,
  };
  const [row] = await (
    before
      ? tx.update(pages).set(values).where(eq(pages.id, before.id))
      : tx.insert(pages).values(values)
  ).returning();
  return row as PageRow;
}
