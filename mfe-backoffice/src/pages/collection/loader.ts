import {
  getManagedList,
  listManagedLists,
  type ManagedList,
} from '@afiya/contracts/backoffice/taxonomy';
import { LIST_NOUNS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { LoaderArgs } from '@afiya/platform';
import {
  collectionsPath,
  kindAt,
  placed,
  type PlacedSummary,
} from '../../entities/collection/collection-kinds';
import { loadHasArabic } from '../../shared/arabic';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export interface CollectionData {
  kind: ListKind;
  /** Null for a new one. */
  list: ManagedList | null;
  others: PlacedSummary[];
  hasArabic: boolean;
}

export async function loader(args: LoaderArgs): Promise<CollectionData> {
  const {
    host,
    url,
    params: { id = 'new' },
    signal,
  } = args;
  const kind = kindAt(url);
  const [one, all, hasArabic] = await Promise.all([
    id === 'new'
      ? null
      : host.api
          .call(getManagedList, { params: { kind, id } }, { signal })
          .catch(
            redirectIfMissing(
              collectionsPath(kind),
              host,
              `That ${LIST_NOUNS[kind]} has been merged or deleted`,
            ),
          ),
    host.api.call(listManagedLists, { params: { kind } }, { signal }),
    loadHasArabic(args),
  ]);
  const list = one?.data ?? null;
  return { kind, list, others: placed(all.data).filter((each) => each.id !== list?.id), hasArabic };
}
