import {
  addOrderNote,
  MAX_ORDER_NOTE_LENGTH,
  type ManagedOrder,
} from '@afiya/contracts/backoffice/orders';
import { useHost } from '@afiya/platform';
import { Row, Text, TextArea } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { shortMoment } from '../../shared/formatting';
import { Form, Submit } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, ShopperText } from '../../shared/lists/list';

function NoteForm({ reference }: { reference: string }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [text, setText] = useState('');
  const form = useForm(async () => {
    await api.call(
      addOrderNote,
      { params: { reference }, body: { text } },
      { attempt: `note on ${reference}` },
    );
    setText('');
    await done('The note is added');
  });
  return (
    <Form state={form} name="note">
      <TextArea
        label="A note for staff"
        rows={2}
        maxLength={MAX_ORDER_NOTE_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
        {...form.field('text')}
      />
      <Row>
        <Submit state={form} variant="secondary" size="sm">
          Add the note
        </Submit>
      </Row>
    </Form>
  );
}

export function OrderHistory({ order }: { order: ManagedOrder }): ReactNode {
  return (
    <Panel title="History" aside="Only staff see it" flush>
      <Inset>
        <NoteForm reference={order.reference_number} />
      </Inset>
      <Rows>
        {[...(order.handling.activity ?? [])].reverse().map(({ at, by, title, detail }, place) => (
          <Lines as="li" key={place}>
            <Text strong>{title}</Text>
            {detail && <ShopperText dir="auto">{detail}</ShopperText>}
            <MutedText>{[shortMoment(at), by].filter(Boolean).join(' · ')}</MutedText>
          </Lines>
        ))}
      </Rows>
    </Panel>
  );
}
