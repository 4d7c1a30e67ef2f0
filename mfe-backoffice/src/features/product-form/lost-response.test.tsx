import { createProduct, updateProduct } from '@afiya/contracts/backoffice/products';
import { findFirstAnswer } from '@afiya/contracts/common/idempotency';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { zinc } from '../../testing/samples';
import { ProductForm } from './product-form';

const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

/** The shop creates Zinc, and its answer is lost. */
async function loseAnAnswer() {
  const test = createTestHost({ remote: 'backoffice' });
  test.api.answer(createProduct, () => Promise.reject(new Error('lost')));
  render(<ProductForm product={null} brands={[]} categories={[]} />, { wrapper: test.Wrapper });
  await userEvent.type(screen.getByLabelText('Name'), 'Zinc');
  await userEvent.type(screen.getByLabelText('Price (AED)'), '42');
  await save();
  return test;
}

afterEach(() => [sessionStorage, localStorage].forEach((storage) => storage.clear()));

test('a new product is sent again with the same key, and a shared SKU is warned of', async () => {
  const { api, toasts } = await loseAnAnswer();
  const warnings = [{ sku: 'A', message: 'The SKU A is also that of Iron' }];
  api.answer(createProduct, () => ({ data: zinc(), warnings }));
  await save();

  const [first, second] = api.requests.map(({ headers }) => headers);
  expect(Object.values(first ?? {})).toHaveLength(1);
  expect(second).toEqual(first);
  expect(toasts.at(-1)).toMatchObject({ type: 'warning', message: warnings[0]?.message });
});

test('what is typed before the second try edits the product that the first one made', async () => {
  const { api } = await loseAnAnswer();
  api.answer(findFirstAnswer, () => ({ data: { data: zinc() } }));
  api.answer(updateProduct, () => ({ data: zinc({ name: 'Zinc Plus' }) }));
  await userEvent.type(screen.getByLabelText('Name'), ' Plus');
  await save();

  expect(api.requests.filter(({ path }) => path.includes('products'))).toMatchObject([
    { method: 'POST' },
    { method: 'PUT', body: { name: 'Zinc Plus', version: 'first', variants: [{ id: 70 }] } },
  ]);
});
