import {
  addCustomerNote,
  removeCustomerNote,
  type CustomerDetail,
} from '@afiya/contracts/backoffice/customers';
import { useHost } from '@afiya/platform';
import { Button, TextArea } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { actorLabel } from '../../shared/actor-label';
import { shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { FormDialog } from '../../shared/forms/form';
import { useDialog } from '../../shared/forms/form-drafts';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, ShopperText, SplitRow } from '../../shared/lists/list';

function NoteDialog({
  customerKey: key,
  onClose,
}: {
  customerKey: string;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const form = useForm(async ({ text = '' }) => {
    await api.call(
      addCustomerNote,
      { params: { key }, body: { text } },
      { attempt: `note ${key}` },
    );
    await done('The note is added');
    onClose();
  });
  return (
    <FormDialog title="Add a note" state={form} submit="Add note" onClose={onClose}>
      <TextArea
        label="Note"
        hint="The shop's pages never show it, but a customer who downloads their data gets its text."
        rows={4}
        dir="auto"
        data-autofocus
        {...form.field('text')}
      />
    </FormDialog>
  );
}

export function NotesPanel({ customer: { key, notes } }: { customer: CustomerDetail }): ReactNode {
  const [isAdding, setAdding] = useDialog(`note ${key}`);
  return (
    <Panel
      title="Notes"
      flush
      aside={
        <Button variant="secondary" size="sm" onClick={() => setAdding(true)}>
          Add a note
        </Button>
      }
    >
      {notes.length === 0 ? (
        <Inset>
          <MutedText>Keep what a colleague should know, such as when to call.</MutedText>
        </Inset>
      ) : (
        <Rows>
          {notes.map(({ id, text, author, at }) => (
            <SplitRow key={id}>
              <Lines>
                <ShopperText dir="auto">{text}</ShopperText>
                <MutedText>
                  {actorLabel(author)} · {shortMoment(at)}
                </MutedText>
              </Lines>
              <ActionButton
                variant="quiet"
                aria-label={`Remove the note of ${shortMoment(at)}`}
                act={(api) => api.call(removeCustomerNote, { params: { key, id } })}
                done="The note is removed"
                ask={{
                  title: 'Remove this note?',
                  text: 'It cannot be brought back.',
                  confirm: 'Remove note',
                  isDangerous: true,
                }}
              >
                Remove
              </ActionButton>
            </SplitRow>
          ))}
        </Rows>
      )}
      {isAdding && <NoteDialog customerKey={key} onClose={() => setAdding(false)} />}
    </Panel>
  );
}
