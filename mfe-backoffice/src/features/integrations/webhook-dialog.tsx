import { MAX_URL_LENGTH } from '@afiya/contracts/integrations/fields';
import { EVENT_TYPES } from '@afiya/contracts/integrations/webhook-events';
import { createWebhook, updateWebhook, type Webhook } from '@afiya/contracts/integrations/webhooks';
import { useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Choices, ticked } from './choices';
import { SecretDialog } from '../../shared/secret-dialog';

export function WebhookDialog({
  webhook,
  onClose,
}: {
  webhook?: Webhook;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [secret, setSecret] = useState('');

  const form = useForm(async (values) => {
    const body = { url: values.url ?? '', events: ticked(EVENT_TYPES, values) };
    if (webhook) {
      await api.call(updateWebhook, { params: { id: webhook.id }, body });
      await done('The webhook is saved');
      return onClose();
    }
    const { data } = await api
      .call(createWebhook, { body }, { attempt: 'new webhook' })
      .catch(
        ifAlreadyCreated(
          createWebhook,
          ({ data: first }) =>
            `An earlier try went through, and added ${first.url} as it was typed then. Delete that webhook, and add another.`,
        ),
      );
    setSecret(data.secret);
    await done('The webhook is added');
  });

  if (secret) {
    return (
      <SecretDialog title="Its signing secret" secret={secret} onClose={onClose}>
        The receiver checks each delivery with this, using any Standard Webhooks library.
      </SecretDialog>
    );
  }
  return (
    <FormDialog
      title={webhook ? `Edit webhook ${webhook.id}` : 'New webhook'}
      state={form}
      submit={webhook ? 'Save' : 'Add webhook'}
      onClose={onClose}
    >
      <TextField
        label="Send to"
        type="url"
        placeholder="https://example.com/webhooks"
        maxLength={MAX_URL_LENGTH}
        defaultValue={webhook?.url}
        data-autofocus
        {...form.field('url')}
      />
      <Choices legend="When" of={EVENT_TYPES} chosen={webhook?.events} />
    </FormDialog>
  );
}
