import { createApiKey } from '@afiya/contracts/integrations/api-keys';
import { createWebhook } from '@afiya/contracts/integrations/webhooks';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { KeysPanel } from './keys-panel';
import { WebhooksPanel } from './webhooks-panel';

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));

test('a new key has the ticked scopes, and is shown until its dialog closes', async () => {
  const user = userEvent.setup();
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const made = { ending: 'cret', created_at: '', created_by: '', last_used_at: null };
  api.answer(createApiKey, ({ body }) => ({ data: { ...made, ...body, key: 'the-secret' } }));
  render(<KeysPanel keys={[]} />, { wrapper: Wrapper });
  await press('New key');
  await user.type(screen.getByLabelText('Name'), 'warehouse');
  await user.click(screen.getByLabelText(/orders:read/));
  await press('Create key');

  expect(await screen.findByText('the-secret')).toBeVisible();
  expect(api.requests[0]?.body).toEqual({ name: 'warehouse', scopes: ['orders:read'] });
  await press('Copy');
  expect(await navigator.clipboard.readText()).toBe('the-secret');
  await press('Done');
  expect(screen.queryByText('the-secret')).toBeNull();
});

test("a refused address is explained at its field, and the webhook's form is kept", async () => {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const refusal = { code: 'private_address', message: '', errors: { url: ['It is private'] } };
  api.answer(createWebhook, () => Promise.reject(new ApiError(422, refusal)));
  render(<WebhooksPanel webhooks={[]} />, { wrapper: Wrapper });
  await press('New webhook');
  await userEvent.type(screen.getByLabelText('Send to'), 'http://localhost');
  await userEvent.click(screen.getByLabelText(/order\.placed/));
  await press('Add webhook');

  expect(screen.getByLabelText('Send to')).toHaveAccessibleDescription(/It is private/);
  expect(screen.getByLabelText(/order\.placed/)).toBeChecked();
});
