import { eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { menus, pages } from './content-tables';

/** Points the links of menus, buttons and texts at a page's new address. Those to the old one would be left out. */
export async function followMove(tx: Db, from: string, to: string): Promise<void> {
  const spellings = [from, decodeURIComponent(from)].join('|');
  // A path holds only letters, digits and the like, so it needs no escaping here.
  const link = new RegExp(`(?<=(?:to":"|href=\\\\")(?:/ar)?)(?:${spellings})(?=/?["\\\\?#])`, 'g');
  function moved<Value>(value: Value): Value | undefined {
    const [before, after] = [JSON.stringify(value), JSON.stringify(value).replace(link, to)];
    return before === after ? undefined : (JSON.parse(after) as Value);
  }

  for (const { id, content, version } of await tx.select().from(menus)) {
    const next = moved(content);
    if (next)
      await tx
        .update(menus)
        .set({ content: next, version: version + 1 })
        .where(eq(menus.id, id));
  }
  for (const { id, live, draft, previous, version } of await tx.select().from(pages)) {
    const next = moved({ live, draft, previous });
    if (next)
      await tx
        .update(pages)
        .set({ ...next, version: version + 1 })
        .where(eq(pages.id, id));
  }
}
