import { SCOPES } from '@afiya/contracts/common/scopes';
import { createApiKey } from '@afiya/contracts/integrations/api-keys';
import { useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ifAlreadyCreated } from '../../shared/forms/already-created';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Choices, ticked } from './choices';
import { SecretDialog } from '../../shared/secret-dialog';

export function KeyDialog({ onClose }: { onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const [key, setKey] = useState('');

  const form = useForm(async (values) => {
    const body = { name: values.name?.trim() ?? '', scopes: ticked(SCOPES, values) };
    const { data } = await api
      .call(createApiKey, { body }, { attempt: 'new API key' })
      .catch(
        ifAlreadyCreated(
          createApiKey,
          ({ data: first }) =>
            `An earlier try went through, and created ${first.name} as it was typed then. Revoke that key, and create another.`,
        ),
      );
    setKey(data.key);
    await done(`${data.name} is created`);
  });

  if (key) {
    return (
      <SecretDialog title="Your new API key" secret={key} onClose={onClose}>
        The program sends this as its bearer token.
      </SecretDialog>
    );
  }
  return (
    <FormDialog title="New API key" state={form} submit="Create key" onClose={onClose}>
      <TextField
        label="Name"
        hint="Activity shows this name beside whatever the key changes"
        placeholder="warehouse"
        autoCapitalize="none"
        maxLength={40}
        data-autofocus
        {...form.field('name')}
      />
      <Choices legend="It may" of={SCOPES} />
    </FormDialog>
  );
}
