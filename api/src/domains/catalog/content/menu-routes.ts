import { getMenus, saveMenus, type Menus } from '@afiya/contracts/backoffice/menus';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { isDeepStrictEqual } from 'node:util';
import type { Core } from '../../../core/core';
import { beginContentChange, requireVersion } from './content-changes';
import { menus } from './content-tables';
import type { FindDestinations } from './link-destinations';
import { readMenus } from './page-store';

export function serveMenuEditing(
  { routes, db, changes }: Core,
  findDestinations: FindDestinations,
): void {
  async function answer(): Promise<EndpointAnswer<typeof getMenus>> {
    const { content, version } = await readMenus(db);
    const destination = await findDestinations(content);
    const links = [...content.header, ...content.footer].flatMap((item) => [
      item,
      ...item.children,
    ]);
    const hidden = [...new Set(links.map(({ to }) => to))].filter((to) => to && !destination(to));
    return { data: { ...content, version, hidden } };
  }

  routes.serve(getMenus, answer);

  routes.serve(
    saveMenus,
    async ({ body: { version: seen, ...parts }, logAs }) => {
      await db.transaction(async (tx) => {
        await beginContentChange(tx, changes);
        const before = await readMenus(tx);
        requireVersion(seen, before.version, 'the menus');
        const changed = Object.entries(parts).filter(
          ([name, part]) => part && !isDeepStrictEqual(part, before.content[name as keyof Menus]),
        );
        const values = {
          content: { ...before.content, ...Object.fromEntries(changed) },
          version: before.version + 1,
        };
        await tx
          .insert(menus)
          .values({ id: 1, ...values })
          .onConflictDoUpdate({ target: menus.id, set: values });
        logAs(`Changed the menus: ${changed.map(([name]) => name).join(', ') || 'nothing'}`);
      });
      return answer();
    },
    { bodyLimit: 512 * 1024 },
  );
}
