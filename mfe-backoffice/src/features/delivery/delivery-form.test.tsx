import { updateDeliveryRules } from '@afiya/contracts/backoffice/delivery';
import { DEFAULT_DELIVERY_RULES } from '@afiya/contracts/cart-checkout/delivery-rules';
import { createTestHost } from '@afiya/platform/testing';
import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { DeliveryForm } from './delivery-form';

const STORED = {
  ...DEFAULT_DELIVERY_RULES,
  emirates: {
    Ajman: { fee: 0, free_from: 'never' as const, days: { min: 2, max: 3 } },
    Fujairah: { delivers: false },
  },
  delivery_fee: 15,
  free_delivery_threshold: 200,
  free_delivery_never: false,
  express_delivery_fee: 25,
  express_free_delivery_threshold: 0,
  express_free_delivery_never: false,
  version: 'v1',
};

function open() {
  const { api, Wrapper } = createTestHost({ remote: 'backoffice' });
  api.answer(updateDeliveryRules, () => ({ data: STORED, sentences: [] }));
  render(<DeliveryForm stored={STORED} />, { wrapper: Wrapper });
  return () => api.requests.map(({ body }) => body);
}

const field = (label: string) => screen.getByLabelText(label);
const save = () => userEvent.click(screen.getByText('Save'));

test('saving with no change sends the rules as they are', async () => {
  const sent = open();
  await save();
  expect(sent()).toMatchObject([STORED]);
});

test("an emirate's blank fields stay as usual, and a holiday that was only picked is kept", async () => {
  const sent = open();
  await userEvent.selectOptions(
    screen.getByLabelText('Sharjah', { selector: 'select' }),
    'Its own terms',
  );
  await userEvent.type(field('Fee in Sharjah'), '30');
  fireEvent.change(field('Holiday'), { target: { value: '2027-12-02' } });
  await save();
  expect(sent()[0].emirates.Sharjah).toEqual({ fee: 30 });
  expect(sent()[0].holidays).toEqual(['2027-12-02']);
});

test.each(['Standard fee', 'Standard is free from', 'Most days in Ajman', 'Hours to prepare'])(
  'a blank "%s" is refused at its field',
  async (label) => {
    const sent = open();
    await userEvent.clear(field(label));
    await save();
    expect(field(label)).toBeInvalid();
    expect(sent()).toEqual([]);
  },
);
