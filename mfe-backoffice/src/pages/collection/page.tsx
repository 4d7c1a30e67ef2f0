import { LIST_NOUNS } from '@afiya/contracts/backoffice/taxonomy-limits';
import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { collectionsPath, KIND_TEXTS } from '../../entities/collection/collection-kinds';
import { CollectionActions } from '../../features/collections/collection-actions';
import { CollectionForm } from '../../features/collections/collection-form';
import { Screen } from '../../features/screen/screen';
import { pluralise } from '../../shared/formatting';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const { kind, list, others } = data;

  return (
    <Screen
      title={list?.name ?? `New ${LIST_NOUNS[kind]}`}
      lead={list && pluralise(list.product_count, 'live product')}
      back={{ to: collectionsPath(kind), label: KIND_TEXTS[kind].title }}
      actions={list && <CollectionActions kind={kind} list={list} others={others} />}
    >
      <CollectionForm key={`${kind} ${list?.id}`} {...data} />
    </Screen>
  );
}
