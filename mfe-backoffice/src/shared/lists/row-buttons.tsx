import { Button } from '@afiya/shared-ui';
import type { ComponentProps, ReactNode } from 'react';
import { ActionButton, type Question } from '../forms/action-button';

// Every row has the same buttons, so each is labelled with its row's name for a screen reader.

export function EditButton({ name, onClick }: { name: string; onClick(): void }): ReactNode {
  return (
    <Button variant="secondary" size="sm" aria-label={`Edit ${name}`} onClick={onClick}>
      Edit
    </Button>
  );
}

interface DeleteProps extends Pick<ComponentProps<typeof ActionButton>, 'act' | 'done'> {
  name: string;
  ask: Pick<Question, 'title' | 'text'> & { confirm?: string };
}

export function DeleteButton({ name, ask, ...action }: DeleteProps): ReactNode {
  return (
    <ActionButton
      variant="quiet"
      aria-label={`Delete ${name}`}
      ask={{ confirm: 'Delete it', ...ask, isDangerous: true }}
      {...action}
    >
      Delete
    </ActionButton>
  );
}
