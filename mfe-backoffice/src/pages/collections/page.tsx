import { LIST_NOUNS } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { PageProps } from '@afiya/platform';
import { ButtonLink, EmptyState, leafIcon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import {
  BACK_TO_STOREFRONT,
  collectionsPath,
  KIND_TEXTS,
} from '../../entities/collection/collection-kinds';
import { CollectionRow } from '../../features/collections/collection-row';
import { Screen } from '../../features/screen/screen';
import { List } from '../../shared/lists/list';
import { Search } from '../../shared/lists/list-filters';
import type { loader } from './loader';

export function Page({ data: { kind, data, meta } }: PageProps<typeof loader>): ReactNode {
  const { title, lead, empty } = KIND_TEXTS[kind];
  const noun = LIST_NOUNS[kind];

  return (
    <Screen
      title={title}
      lead={lead}
      back={BACK_TO_STOREFRONT}
      narrow
      actions={
        <ButtonLink to={`${collectionsPath(kind)}/new`} size="sm">
          New {noun}
        </ButtonLink>
      }
    >
      <Search label={`Find a ${noun}`} />
      <List
        meta={meta}
        noun={noun}
        empty={
          <EmptyState title={`No ${kind} yet`} icon={leafIcon}>
            {empty}
          </EmptyState>
        }
      >
        {data.map((list) => (
          <CollectionRow key={list.id} kind={kind} list={list} />
        ))}
      </List>
    </Screen>
  );
}
