import { TextEncoder } from 'node:util';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { Checkbox, SelectField, TextArea, TextField } from '@afiya/shared-ui';
import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState, type ReactNode } from 'react';
import { expireSession } from '../../testing/sessions';
import { staff } from '../../testing/samples';
import { useInputBeforeHydration } from './input-before-hydration';
import { Form, FormDialog, Submit } from './form';
import { clearAllDrafts, useDialog } from './form-drafts';
import { useForm } from './use-form';

type Send = (values: Record<string, string>) => Promise<unknown>;

/** Controlled fields that show the stored values again after a save, as the settings do. */
function Sample({ send }: { send: Send }): ReactNode {
  useInputBeforeHydration('page');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const form = useForm(() => send(typed).then(() => setTyped({})));
  const wired = (name: string, stored: string) => ({
    ...form.field(name),
    label: name,
    value: typed[name] ?? stored,
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [name]: target.value }),
  });
  return (
    <Form id="page" state={form}>
      <TextField {...wired('fee', '15')} />
      <TextField {...wired('day', '')} type="date" />
      <TextArea {...wired('note', 'Stored')} />
      <SelectField {...wired('free', 'never')}>
        <option>never</option>
        <option>from</option>
      </SelectField>
      {typed.free === 'from' && <TextField {...wired('least', '')} />}
      <Checkbox
        label="open"
        checked={typed.open === 'true'}
        onChange={({ target }) => setTyped({ ...typed, open: `${target.checked}` })}
      />
      <Submit state={form}>Save</Submit>
    </Form>
  );
}

function SampleDialog({ send }: { send: Send }): ReactNode {
  const [isOpen, setOpen] = useDialog('sample');
  const form = useForm(send);
  if (!isOpen) return <button onClick={() => setOpen(true)}>Open</button>;
  return (
    <FormDialog title="Sample" state={form} submit="Save" onClose={() => setOpen(false)}>
      <TextField label="fee" name="fee" />
    </FormDialog>
  );
}

async function open(send: Send, { customer = staff, Shown = Sample } = {}) {
  const test = createTestHost({ remote: 'backoffice', customer });
  await act(async () => render(<Shown send={send} />, { wrapper: test.Wrapper }));
  return test;
}

const field = (label: string) => screen.getByLabelText<HTMLInputElement>(label);
const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const errors = () => screen.queryAllByRole('alert').map(({ textContent }) => textContent);
const accept: Send = () => Promise.resolve();
const lose: Send = () => Promise.reject(new ApiError(0, { code: 'unreachable', message: 'Lost' }));

afterEach(() => localStorage.clear());

test('an error goes when its field is corrected, and the others stay', async () => {
  const refusal = { code: 'invalid_input', message: 'No', errors: { fee: ['A'], note: ['B'] } };
  await open(() => Promise.reject(new ApiError(422, refusal)));
  await press('Save');
  expect(errors()).toEqual(['A', 'B']);

  await userEvent.type(field('fee'), '00');
  expect(errors()).toEqual(['B']);
  expect(field('fee')).toHaveValue('1500');
  expect(field('fee')).toHaveFocus();
});

test('a half-typed date is an error at its field, until it is finished or emptied', async () => {
  const sent: unknown[] = [];
  await open(async (values) => sent.push(values));
  const validity = { badInput: true };
  Object.defineProperty(field('day'), 'validity', { value: validity });
  await press('Save');
  expect(field('day')).toHaveAccessibleDescription('Enter a real day with its month and year');
  expect(sent).toEqual([]);

  validity.badInput = false;
  fireEvent.keyUp(field('day'));
  expect(errors()).toEqual([]);
});

test('what is typed while a save is on its way is kept, and what was sent is not', async () => {
  let answer = (): void => undefined;
  await open(() => new Promise<void>((resolve) => (answer = resolve)));
  await userEvent.type(field('fee'), '0');
  await press('Save');
  await userEvent.type(field('note'), ' and more');
  await act(async () => answer());

  expect(field('note')).toHaveValue('Stored and more');
  expect(field('fee')).toHaveValue('15');
});

test('a dialog takes no typing while it saves, and has it all after a lost connection', async () => {
  let fail = (): void => undefined;
  const send: Send = () => new Promise<void>((resolve) => (fail = resolve)).then(() => lose({}));
  await open(send, { Shown: SampleDialog });
  await press('Open');
  await userEvent.type(field('fee'), '24{Enter}');
  await press('Save');
  expect(field('fee')).toBeDisabled();

  await act(async () => fail());
  expect(errors()).toEqual(['Lost']);
  expect(field('fee')).toBeEnabled();
  expect(field('fee')).toHaveValue('24');
});

test('what was entered before the scripts ran is saved', async () => {
  const sent: unknown[] = [];
  const page = <Sample send={async (values) => sent.push(values)} />;
  const { Wrapper } = createTestHost({ remote: 'backoffice' });
  const container = document.body.appendChild(document.createElement('div'));
  // The browser's build wants a MessageChannel, which jsdom lacks.
  Object.assign(globalThis, { TextEncoder });
  const { renderToString } = await import('react-dom/server.node');
  container.innerHTML = renderToString(<Wrapper>{page}</Wrapper>);
  field('fee').value = '';
  field('note').value = 'Early';
  field('free').value = 'from';
  field('open').checked = true;

  await act(async () => render(page, { container, hydrate: true, wrapper: Wrapper }));
  await press('Save');
  expect(sent).toEqual([{ fee: '', note: 'Early', free: 'from', open: 'true' }]);
});

describe('after a lapsed session', () => {
  async function typeAndLapse(): Promise<void> {
    const test = await open(accept);
    await userEvent.selectOptions(field('free'), 'from');
    await userEvent.type(field('least'), '200');
    await userEvent.click(field('open'));
    expireSession(test);
  }

  test('the form comes back, with the fields that its own entries bring up', async () => {
    await typeAndLapse();
    const sent: unknown[] = [];
    await open(async (values) => sent.push(values));
    expect(screen.getByText(/What you had entered is back/)).toBeVisible();
    await press('Save');
    expect(sent).toEqual([{ free: 'from', least: '200', open: 'true' }]);
    expect(localStorage).toHaveLength(0);
  });

  test('a dialog opens again as it was', async () => {
    const test = await open(accept, { Shown: SampleDialog });
    await press('Open');
    await userEvent.type(field('fee'), '24');
    expireSession(test);
    await open(accept, { Shown: SampleDialog });
    expect(field('fee')).toHaveValue('24');
  });

  test('a colleague who signs in gets none of it', async () => {
    await typeAndLapse();
    await open(accept, { customer: { ...staff, id: 2 } });
    expect(field('free')).toHaveValue('never');
  });

  test('signing out leaves none of it on the device', async () => {
    await typeAndLapse();
    clearAllDrafts();
    expect(localStorage).toHaveLength(0);
  });
});

test('a save with no answer is stored for a reload, until its dialog is closed', async () => {
  await open(lose, { Shown: SampleDialog });
  await press('Open');
  await userEvent.type(field('fee'), '24');
  await press('Save');
  expect(Object.values(localStorage).join()).toContain('["fee","24"]');

  await press('Go back');
  expect(Object.values(localStorage)).toEqual([]);
});

test('a dialog that opens inside a form is outside it in the document, and submits only itself', async () => {
  const sent: string[] = [];
  function Nested() {
    const [outer, inner] = [
      useForm(async () => sent.push('outer')),
      useForm(async () => sent.push('inner')),
    ];
    return (
      <Form state={outer}>
        <FormDialog title="Inner" state={inner} submit="Set" onClose={() => undefined}>
          Sure?
        </FormDialog>
      </Form>
    );
  }
  render(<Nested />, { wrapper: createTestHost({ remote: 'backoffice' }).Wrapper });
  expect(screen.getByRole('dialog').closest('form')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Set' }));
  expect(sent).toEqual(['inner']);
});
