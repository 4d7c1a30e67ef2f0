import { createProduct, updateProduct } from '@afiya/contracts/backoffice/products';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { staff, zinc } from '../../testing/samples';
import { expireSession } from '../../testing/sessions';
import { ProductForm } from './product-form';

/** Each save waits until the test gives its answer. */
function open(product: ReturnType<typeof zinc> | null = zinc()) {
  const test = createTestHost({ remote: 'backoffice', customer: staff });
  let resolve: (answer: unknown) => void = () => undefined;
  for (const endpoint of [createProduct, updateProduct])
    test.api.answer(endpoint, () => new Promise((given) => (resolve = given)));
  render(<ProductForm product={product} brands={[]} categories={[]} />, { wrapper: test.Wrapper });
  return {
    ...test,
    sent: () => test.api.requests.map(({ body }) => body),
    answer: (data: unknown) => act(async () => resolve({ data })),
  };
}

/** Chooses a picture, and gives the way to end its upload. */
async function startUpload() {
  const send = jest.spyOn(XMLHttpRequest.prototype, 'send').mockImplementation(() => undefined);
  const file = new File(['…'], 'jar.png', { type: 'image/png' });
  await userEvent.upload(screen.getByLabelText(/Add pictures/), file);
  return (status: number, response: object) =>
    act(async () => {
      const request = send.mock.contexts[0] as XMLHttpRequest;
      Object.defineProperties(request, {
        status: { value: status },
        response: { value: response },
      });
      request.dispatchEvent(new Event('load'));
    });
}

const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

test('a save waits for the pictures that are uploading', async () => {
  const { sent } = open();
  const finishUpload = await startUpload();
  await save();
  expect(sent()).toEqual([]);

  await finishUpload(200, { url: '/media/jar.webp' });
  expect(sent()).toMatchObject([{ pictures: [{ url: '/media/jar.webp' }] }]);
});

test('a save that was waiting for a picture stops if the picture fails', async () => {
  const { sent } = open();
  const finishUpload = await startUpload();
  await save();
  await finishUpload(422, { message: 'Not a picture' });

  expect(screen.getByText(/Nothing is saved yet/)).toBeVisible();
  expect(screen.getByText('jar.png: Not a picture')).toBeVisible();
  expect(sent()).toEqual([]);
});

test('typing during a save stays unsaved, also in a variant that the save created', async () => {
  const { answer, sent } = open();
  await userEvent.click(screen.getByRole('button', { name: 'Add a variant' }));
  await save();
  await userEvent.type(screen.getByLabelText('Name'), ' Plus');
  await userEvent.type(screen.getAllByLabelText('SKU')[1]!, 'ZN-');
  const [first] = zinc().variants;
  await answer(zinc({ version: 'second', variants: [first!, { ...first!, id: 71, stock: null }] }));
  await userEvent.keyboard('2');
  expect(screen.getByText('Unsaved changes')).toBeVisible();

  await save();
  expect(sent()[1]).toMatchObject({
    version: 'second',
    name: 'Zinc Plus',
    variants: [{ id: 70 }, { id: 71, sku: 'ZN-2' }],
  });
});

test('a new product comes back after signing in again', async () => {
  const first = open(null);
  await userEvent.type(screen.getByLabelText('Name'), 'Iron');
  await userEvent.type(screen.getByLabelText('Tags'), 'energy{Enter}');
  await userEvent.type(screen.getByLabelText('Price (AED)'), '30');
  expireSession(first);

  const { sent } = open(null);
  await save();
  expect(sent()).toMatchObject([
    { name: 'Iron', tags: ['energy'], variants: [{ shelf_price: 30 }] },
  ]);
});

test('a price that was emptied is asked for, and not saved as 0', async () => {
  const { sent } = open();
  await userEvent.clear(screen.getByLabelText('Price (AED)'));
  await save();
  await waitFor(() =>
    expect(screen.getByLabelText('Price (AED)')).toHaveAccessibleDescription('Enter a price'),
  );
  expect(sent()).toEqual([]);
});
