import { updateSettings } from '@afiya/contracts/backoffice/settings';
import { useHost } from '@afiya/platform';
import { Checkbox, Row, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Form, Submit } from '../../shared/forms/form';
import { missing, readCount } from '../../shared/forms/number-parsing';
import { useDone, useForm } from '../../shared/forms/use-form';
import { MutedText, Panel } from '../../shared/layout/panel';

/** `settings` are the shop's, as text. */
export function AutomaticEmails({ settings }: { settings: Record<string, string> }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const form = useForm(async (values) => {
    const count = (name: string): number =>
      readCount(name, values[name]) ?? missing(name, 'Enter a whole number');
    const body = {
      cart_reminders: 'cart_reminders' in values,
      cart_reminder_hours: count('cart_reminder_hours'),
      review_requests: 'review_requests' in values,
      review_request_days: count('review_request_days'),
    };
    await api.call(updateSettings, { body });
    await done('The automatic e-mails are saved');
  });
  const toggle = (name: string, label: string, hint: string): ReactNode => (
    <Checkbox
      role="switch"
      label={label}
      hint={hint}
      defaultChecked={settings[name] === 'true'}
      {...form.field(name)}
    />
  );
  const delay = (name: string, label: string): ReactNode => (
    <TextField
      label={label}
      inputMode="numeric"
      defaultValue={settings[name]}
      {...form.field(name)}
    />
  );

  return (
    <Panel title="Automatic e-mails">
      <Form state={form} name="automatic e-mails">
        <MutedText>Each goes once, and only to subscribers.</MutedText>
        {toggle(
          'cart_reminders',
          'Remind of an unfinished checkout',
          'Its link brings the cart back on any device.',
        )}
        {delay('cart_reminder_hours', 'Hours after the checkout (1 to 72)')}
        {toggle(
          'review_requests',
          'Ask for a review',
          "Without it, buyers can still rate from their order's page.",
        )}
        {delay('review_request_days', 'Days after delivery (0 to 60)')}
        <Row>
          <Submit state={form}>Save</Submit>
        </Row>
      </Form>
    </Panel>
  );
}
