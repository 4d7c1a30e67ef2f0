import { deleteSynonyms, type SynonymGroup } from '@afiya/contracts/backoffice/synonyms';
import { Badge, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useDialog } from '../../shared/forms/form-drafts';
import { WrappingRow } from '../../shared/lists/list';
import { DeleteButton, EditButton } from '../../shared/lists/row-buttons';
import { SynonymDialog } from './synonym-dialog';

export function SynonymRow({ group }: { group: SynonymGroup }): ReactNode {
  const [isEditing, setEditing] = useDialog(`synonyms ${group.id}`);
  const words = group.words.join(', ');

  return (
    <WrappingRow>
      <Row gap={6}>
        {group.words.map((word) => (
          <Badge key={word}>
            <bdi>{word}</bdi>
          </Badge>
        ))}
      </Row>
      <Row gap={4}>
        <EditButton name={words} onClick={() => setEditing(true)} />
        <DeleteButton
          name={words}
          act={(api) => api.call(deleteSynonyms, { params: { id: group.id } })}
          done="The synonyms are deleted"
          ask={{
            title: 'Delete these synonyms?',
            text: words,
            confirm: 'Delete them',
          }}
        />
      </Row>
      {isEditing && <SynonymDialog group={group} onClose={() => setEditing(false)} />}
    </WrappingRow>
  );
}
