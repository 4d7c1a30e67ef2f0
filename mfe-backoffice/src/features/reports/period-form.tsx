import { TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Fields, Form, Submit } from '../../shared/forms/form';
import { fieldError } from '../../shared/forms/number-parsing';
import { useForm } from '../../shared/forms/use-form';
import { useListUrl } from '../../shared/lists/use-list-url';

export function PeriodForm({ from, to }: { from: string; to: string }): ReactNode {
  const navigate = useNavigate();
  const url = useListUrl();
  const form = useForm(async (days) => {
    for (const name of ['from', 'to']) if (!days[name]) throw fieldError(name, 'Choose a day');
    await navigate(url.with(days));
  });
  return (
    <Form key={from + to} state={form}>
      <Fields least={150}>
        <TextField label="First day" type="date" defaultValue={from} {...form.field('from')} />
        <TextField label="Last day" type="date" defaultValue={to} {...form.field('to')} />
      </Fields>
      <Submit state={form} variant="secondary">
        Show
      </Submit>
    </Form>
  );
}
