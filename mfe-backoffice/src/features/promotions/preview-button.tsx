import { PREVIEW_TIME_PATH } from '@afiya/contracts/shell/preview-time';
import { Button, Text, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { FormDialog } from '../../shared/forms/form';
import { missing } from '../../shared/forms/number-parsing';
import { useForm } from '../../shared/forms/use-form';
import { TIME_FIELD } from './promotion-draft';

function PreviewDialog({ time, onClose }: { time: string; onClose(): void }): ReactNode {
  const form = useForm(async (values) => {
    const chosen = values.time?.startsWith('2')
      ? values.time
      : missing('time', 'Enter a day and a time');
    // A whole page, since the shell renders the preview.
    location.assign(`${PREVIEW_TIME_PATH}?time=${chosen.slice(0, 16)}`);
    onClose();
  });
  return (
    <FormDialog title="Preview the shop" state={form} submit="Open the preview" onClose={onClose}>
      <TextField
        label="As it will be at"
        hint="Dubai time"
        {...TIME_FIELD}
        defaultValue={time}
        data-autofocus
        {...form.field('time')}
      />
      <Text size="sm" tone="muted">
        You see the prices, offers and scheduled sections of that time, as they are saved. Nobody
        else does, and your cart keeps today’s prices.
      </Text>
    </FormDialog>
  );
}

/** `time` is the one to suggest, in Dubai. */
export function PreviewButton({ time }: { time: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setOpen(true)}>
        Preview the shop
      </Button>
      {isOpen && <PreviewDialog time={time} onClose={() => setOpen(false)} />}
    </>
  );
}
