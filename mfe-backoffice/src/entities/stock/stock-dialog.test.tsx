import { updateVariant } from '@afiya/contracts/backoffice/variants';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { zinc } from '../../testing/samples';
import { StockDialog } from './stock-dialog';

const answerWith = (changes: object) => ({ data: zinc({}, changes).variants[0] });
const update = () => userEvent.click(screen.getByRole('button', { name: 'Update stock' }));

function open(variant = {}) {
  const test = createTestHost({ remote: 'backoffice' });
  render(<StockDialog {...zinc({}, variant)} onClose={() => undefined} />, {
    wrapper: test.Wrapper,
  });
  return test;
}

afterEach(() => [sessionStorage, localStorage].forEach((storage) => storage.clear()));

test('units whose answer was lost go again with the same key, and another figure is told of them', async () => {
  const { api } = open();
  api.answer(updateVariant, () => Promise.reject(new Error('lost')));
  await userEvent.type(screen.getByLabelText('Units'), '24');
  await update();
  const conflict = {
    code: 'idempotency_conflict',
    message: '',
    first_answer: answerWith({ stock: 34 }),
  };
  api.answer(updateVariant, () => Promise.reject(new ApiError(409, conflict)));
  await userEvent.type(screen.getByLabelText('Units'), '0');
  await update();

  expect(await screen.findByRole('alert')).toHaveTextContent('made the stock 34');
  const [first, second] = api.requests.map(({ headers }) => headers);
  expect(Object.values(first ?? {})).toHaveLength(1);
  expect(second).toEqual(first);
});

test.each([
  [false, 'The stock of Zinc is updated, and it now stops selling at 0'],
  [true, 'The stock of Zinc is updated'],
])(
  'a count of an item that sells on, with "Keep selling at 0" %s, says %j',
  async (keeps, message) => {
    const { api, toasts } = open({ oversell: true });
    api.answer(updateVariant, ({ body }) => answerWith({ oversell: false, ...(body as object) }));
    await userEvent.selectOptions(screen.getByLabelText('What happened'), 'counted');
    await userEvent.type(screen.getByLabelText('Units'), '0');
    if (keeps) await userEvent.click(screen.getByLabelText('Keep selling at 0'));
    await update();
    expect(toasts).toMatchObject([{ message }]);
  },
);
