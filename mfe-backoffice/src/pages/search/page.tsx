import type { PageProps } from '@afiya/platform';
import { Button, TextLink } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { BACK_TO_STOREFRONT, collectionsPath } from '../../entities/collection/collection-kinds';
import { MissList } from '../../entities/miss/miss-list';
import { Screen } from '../../features/screen/screen';
import { SynonymDialog } from '../../features/synonyms/synonym-dialog';
import { SynonymRow } from '../../features/synonyms/synonym-row';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Rows } from '../../shared/lists/list';
import type { loader } from './loader';

export function Page({ data: { groups, misses } }: PageProps<typeof loader>): ReactNode {
  const [isAdding, setAdding] = useDialog('new synonyms');
  const [missed, setMissed] = useState<string>();
  function add(text?: string): void {
    setMissed(text);
    setAdding(true);
  }

  return (
    <Screen
      title="Search"
      lead={
        <>
          Give a word that finds nothing a synonym, or add it to a{' '}
          <TextLink to={collectionsPath('goals')}>goal</TextLink>’s search words.
        </>
      }
      back={BACK_TO_STOREFRONT}
      narrow
      actions={
        <Button size="sm" onClick={() => add()}>
          New synonyms
        </Button>
      }
    >
      <MissList
        title="Searches that found nothing"
        misses={misses}
        empty="None in the last 30 days."
        action="Add synonyms"
        onAct={add}
      />
      <Panel title="Your synonyms" flush>
        <Rows>
          {groups.map((group) => (
            <SynonymRow key={group.id} group={group} />
          ))}
          {groups.length === 0 && (
            <li>
              <MutedText>
                None yet. Search already knows common ones, such as turmeric and curcumin, and their
                Arabic.
              </MutedText>
            </li>
          )}
        </Rows>
      </Panel>
      {isAdding && <SynonymDialog missed={missed} onClose={() => setAdding(false)} />}
    </Screen>
  );
}
