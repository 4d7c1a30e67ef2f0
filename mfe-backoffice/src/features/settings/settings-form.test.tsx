import { settingDefaults, updateSettings } from '@afiya/contracts/backoffice/settings';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { SettingsForm } from './settings-form';

function open(changes = {}) {
  const { api, Wrapper } = createTestHost({ remote: 'backoffice' });
  api.answer(updateSettings, () => ({ data: [] }));
  const stored = { ...settingDefaults, delivery_fee: 15, free_delivery_threshold: 200, ...changes };
  const values = Object.fromEntries(
    Object.entries(stored).map(([key, value]) => [key, `${value}`]),
  );
  render(<SettingsForm values={values} gaps={[]} />, { wrapper: Wrapper });
  return () => api.requests.map(({ body }) => body);
}

const field = (label: string) => screen.getByLabelText(label);
const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

test.each([
  [{}, 'From an amount'],
  [{ free_delivery_threshold: 0 }, 'Always'],
  [{ free_delivery_never: true }, 'Never'],
])('the stored %j shows as "%s"', (stored, choice) => {
  open(stored);
  expect(field('Standard is free')).toHaveDisplayValue(choice);
});

test.each([
  ['Standard is free', 'Never', { free_delivery_never: true }],
  ['Standard is free', 'Always', { free_delivery_threshold: 0, free_delivery_never: false }],
  ['Express is free', 'Never', { express_free_delivery_never: true }],
])('"%s: %s" sends %j', async (label, choice, body) => {
  const sent = open();
  await userEvent.selectOptions(field(label), choice);
  await save();
  expect(sent()).toEqual([body]);
});

test.each([
  'Standard is free from',
  'Standard fee',
  'Express fee',
  'Subscription discount (%)',
  'Days to return an order',
])('an empty "%s" is an error at the field, and nothing is saved', async (label) => {
  const sent = open();
  await userEvent.clear(field(label));
  await save();
  expect(field(label)).toHaveAccessibleDescription(/^Enter /);
  expect(sent()).toEqual([]);
});

test('the switch turns Arabic on', async () => {
  const sent = open();
  await userEvent.click(screen.getByRole('switch', { name: 'Offer the shop in Arabic' }));
  await userEvent.type(field('Shop name in Arabic'), 'عافية');
  await save();
  expect(sent()).toEqual([{ languages: 'en,ar', shop_name_ar: 'عافية' }]);
});
