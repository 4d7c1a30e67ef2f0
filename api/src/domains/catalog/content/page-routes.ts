import {
  deletePage,
  discardPageDraft,
  getManagedPage,
  listPages,
  restorePage,
  savePage,
  savePageDraft,
  type ManagedPage,
  type PageContent,
} from '@afiya/contracts/backoffice/pages';
import { pagePath, STANDARD_SLUGS } from '@afiya/contracts/catalog/page-paths';
import { eq } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import { recordMove } from '../old-links/redirect-store';
import { cleanContent } from './clean-page-html';
import { beginContentChange, requireVersion } from './content-changes';
import { pages, type PageRow } from './content-tables';
import { BLANK_PAGE, defaultPage } from './defaults/default-pages';
import { followMove } from './follow-move';
import { findPage, writePage } from './page-store';

const BODY_LIMIT = { bodyLimit: 4 * 1024 * 1024 };

type Edits = Partial<PageContent> & { version?: number; status?: string; slug?: string };

/** What the merchant last saved, with these changes. A default text is no part of that. */
function edited(
  row: PageRow | undefined,
  { version, status, slug, ...changes }: Edits,
): PageContent {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return cleanContent({ ...(row?.draft ?? row?.live ?? BLANK_PAGE), ...Object.fromEntries(given) });
}

export function servePageEditing(
  { routes, db, changes, clock }: Core,
  isDemo: () => Promise<boolean>,
): void {
  function toManaged(
    slug: string,
    row: PageRow | undefined,
    fallback: PageContent | undefined,
  ): { data: ManagedPage } {
    const content = row?.draft ?? row?.live ?? fallback;
    if (!content) throw notFound(`There is no page ${slug}`);
    const path = pagePath(slug);
    const data: ManagedPage = {
      ...content,
      slug,
      path,
      status: row?.live || fallback ? 'live' : 'draft',
      is_default: !row?.live && fallback !== undefined,
      has_draft: Boolean(row?.draft),
      has_previous: Boolean(row?.previous),
      preview_path: row?.draft ? `${path}?token=${row.previewToken}` : null,
      version: row?.version ?? 0,
      updated_at: row?.updatedAt.toISOString() ?? null,
    };
    return { data };
  }

  /** Runs one edit of a page, and answers with the page as it then is. */
  async function change(
    slug: string,
    seen: number | undefined,
    work: (
      tx: Db,
      row: PageRow | undefined,
      fallback: PageContent | undefined,
    ) => Promise<Parameters<typeof writePage>[3]>,
  ): Promise<{ data: ManagedPage }> {
    const fallback = defaultPage(slug, await isDemo());
    return db.transaction(async (tx) => {
      await beginContentChange(tx, changes);
      const before = await findPage(tx, slug);
      requireVersion(seen, before?.version ?? 0, 'this page');
      const row = await writePage(tx, slug, before, await work(tx, before, fallback), clock.now());
      return toManaged(row.slug, row, fallback);
    });
  }

  async function move(tx: Db, from: string, to: string, wasLive: boolean): Promise<void> {
    if (STANDARD_SLUGS.includes(from)) throw invalidField('slug', 'This page keeps its address');
    if (STANDARD_SLUGS.includes(to) || (await findPage(tx, to)))
      throw invalidField('slug', 'Another page has this address');
    if (wasLive) await recordMove(tx, pagePath(from), pagePath(to));
    await followMove(tx, pagePath(from), pagePath(to));
  }

  routes.serve(listPages, async () => {
    const [rows, demo] = [await db.select().from(pages).orderBy(pages.slug), await isDemo()];
    const bySlug = new Map(rows.map((row) => [row.slug, row]));
    const all = [...new Set([...STANDARD_SLUGS, ...bySlug.keys()])].map(
      (slug) => toManaged(slug, bySlug.get(slug), defaultPage(slug, demo)).data,
    );
    return listPages.response.parse({ data: all });
  });

  routes.serve(getManagedPage, async ({ params: { slug } }) =>
    toManaged(slug, await findPage(db, slug), defaultPage(slug, await isDemo())),
  );

  routes.serve(
    savePage,
    ({ params: { slug }, body, logAs }) =>
      change(slug, body.version, async (tx, row, fallback) => {
        const { slug: wanted = slug } = body;
        if (wanted !== slug) await move(tx, slug, wanted, Boolean(row?.live));
        const content = edited(row, body);
        const shown = row?.live ?? fallback;
        const previous = shown && !isDeepStrictEqual(shown, content) ? shown : row?.previous;
        logAs(
          `${body.status === 'live' ? 'Published' : 'Made a draft of'} the page ${content.title} (${pagePath(wanted)})`,
        );
        return body.status === 'live'
          ? { slug: wanted, live: content, draft: null, previous }
          : { slug: wanted, live: null, draft: content, previous: row?.live ?? row?.previous };
      }),
    BODY_LIMIT,
  );

  routes.serve(
    savePageDraft,
    ({ params: { slug }, body, logAs }) =>
      change(slug, body.version, async (_, row) => {
        logAs(`Saved a draft of the page ${body.title} (${pagePath(slug)})`);
        return { draft: edited(row, body) };
      }),
    BODY_LIMIT,
  );

  routes.serve(discardPageDraft, ({ params: { slug }, body }) =>
    change(slug, body.version, async (_, row, fallback) => {
      if (!row?.draft) throw notFound('This page has no draft');
      if (!row.live && !fallback)
        throw new Refusal(409, 'only_a_draft', 'This page is only a draft. Delete it instead');
      return { draft: null };
    }),
  );

  routes.serve(restorePage, ({ params: { slug }, body, logAs }) =>
    change(slug, body.version, async (_, row) => {
      if (!row?.previous)
        throw new Refusal(409, 'no_previous_version', 'This page has no earlier version');
      logAs(`Restored the earlier version of the page ${pagePath(slug)}`);
      return { live: row.previous, previous: row.live };
    }),
  );

  routes.serve(deletePage, ({ params: { slug }, body, logAs }) =>
    db.transaction(async (tx) => {
      await beginContentChange(tx, changes);
      const row = await findPage(tx, slug);
      if (!row) throw notFound(`There is no saved page ${slug}`);
      requireVersion(body.version, row.version, 'this page');
      await tx.delete(pages).where(eq(pages.id, row.id));
      logAs(`Deleted the page ${pagePath(slug)}`);
      return {};
    }),
  );
}
