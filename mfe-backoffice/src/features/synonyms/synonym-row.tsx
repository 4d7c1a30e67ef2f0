import { deleteSynonyms, type SynonymGroup } from '@afiya/contracts/backoffice/synonyms';
import { Badge, Button, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { WrappingRow } from '../../shared/lists/list';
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
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Edit ${words}`}
          onClick={() => setEditing(true)}
        >
          Edit
        </Button>
        <ActionButton
          variant="quiet"
          aria-label={`Delete ${words}`}
          act={(api) => api.call(deleteSynonyms, { params: { id: group.id } })}
          done="The synonyms are deleted"
          ask={{
            title: 'Delete these synonyms?',
            text: words,
            confirm: 'Delete them',
            isDangerous: true,
          }}
        >
          Delete
        </ActionButton>
      </Row>
      {isEditing && <SynonymDialog group={group} onClose={() => setEditing(false)} />}
    </WrappingRow>
  );
}
