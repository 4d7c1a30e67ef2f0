import { splitLocale } from '@afiya/contracts/i18n/locale';
import { decodeHTML } from 'entities';
import type { Db } from '../../../core/database/database';
import type { OldLinks } from '../old-links/old-links';
import { pathIn, slugAt } from './live-links';
import { findPage } from './page-store';

/** Where a link should point, without a language. Empty if it is not worth showing. */
export type Destination = (address: string) => string;

/** Takes menus or a page. */
export type FindDestinations = (content: unknown) => Promise<Destination>;

function addressesIn(value: unknown, key = ''): string[] {
  if (typeof value !== 'string')
    return Object.entries(value ?? {}).flatMap(([name, inner]) => addressesIn(inner, name));
  if (key === 'to' || key === 'button_to') return [value];
  return [...value.matchAll(/<a href="([^"]*)"/g)].map(([, href = '']) => decodeHTML(href));
}

/** Texts and menus copied from an old shop have its addresses, so each is followed to its end. */
export function destinationFinder(
  db: Db,
  oldLinks: OldLinks,
  currentCheck: () => Promise<(address: string) => boolean>,
): FindDestinations {
  return async (content) => {
    const leadsSomewhere = await currentCheck();
    async function endOf(address: string): Promise<string> {
      const end = await oldLinks.endOf(address);
      const slug = end === address ? undefined : slugAt(pathIn(address));
      // A link to a draft waits for it, though the address may lead elsewhere meanwhile.
      const isDraft = slug && !leadsSomewhere(address) && (await findPage(db, slug));
      return isDraft ? '' : (end ?? '');
    }

    const ends = new Map<string, string>();
    for (const address of new Set(addressesIn(content)))
      if (address.startsWith('/')) ends.set(address, await endOf(splitLocale(address)[1]));
    return (address) => {
      const end = ends.get(address) ?? address;
      return leadsSomewhere(end) ? splitLocale(end)[1] : '';
    };
  };
}
