import { getAnyProduct, updateProduct } from '@afiya/contracts/backoffice/products';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { zinc } from '../../testing/samples';
import { ProductForm } from './product-form';

/** The first save is refused with `code`, because the product has become `latest`. */
function open(code, latest, hasArabic = false) {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const sent: any[] = [];
  api.answer(getAnyProduct, () => ({ data: latest }));
  api.answer(updateProduct, ({ body }) => {
    if (sent.push(body) === 1) throw new ApiError(409, { code, message: 'Refused' });
    return { data: latest };
  });
  render(<ProductForm product={zinc()} brands={[]} categories={[]} hasArabic={hasArabic} />, {
    wrapper: Wrapper,
  });
  return sent;
}

async function retype(label, text) {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.type(screen.getByLabelText(label), text);
}
const save = () => userEvent.click(screen.getByRole('button', { name: 'Save' }));

test("a colleague's edit and mine are both kept, and stock that I left alone is never sent", async () => {
  const sent = open(
    'edited_meanwhile',
    zinc({ version: 'second', name: 'Zinc Plus' }, { stock: 7 }),
  );
  await retype('Price (AED)', '39');
  await save();
  expect(await screen.findByRole('alert')).toHaveTextContent('their changes and yours');
  expect(screen.getByLabelText('Stock')).toHaveValue('7');

  await save();
  expect(sent[1]).toMatchObject({
    version: 'second',
    name: 'Zinc Plus',
    variants: [{ shelf_price: 39 }],
  });
  expect(sent.filter(({ variants }) => 'stock' in variants[0])).toEqual([]);
});

test('a count that a sale has overtaken is pointed out, and can then be saved', async () => {
  const sent = open('stock_changed', zinc({}, { stock: 7 }));
  await retype('Stock', '12');
  await save();
  expect(await screen.findByRole('alert')).toHaveTextContent('from 10 to 7');
  expect(screen.getByLabelText('Stock')).toHaveFocus();

  await save();
  expect(sent.map(({ variants }) => variants[0])).toMatchObject([
    { stock: 12, stock_was: 10 },
    { stock: 12, stock_was: 7 },
  ]);
});

test('a shop without Arabic is asked for none', () => {
  open('', zinc());
  expect(screen.queryByLabelText(/in Arabic/)).toBeNull();
});

test("my Arabic and a colleague's are both kept", async () => {
  const sent = open('edited_meanwhile', zinc({ version: 'second', summary_ar: 'ملخص' }), true);
  expect(screen.getByLabelText(/^Name in Arabic/)).toHaveAttribute('dir', 'rtl');
  await retype(/^Name in Arabic/, 'زنك');
  await retype(/^Variant in Arabic/, 'صغير');
  await save();
  await screen.findByRole('alert');
  await save();
  expect(sent[1]).toMatchObject({
    name_ar: 'زنك',
    summary_ar: 'ملخص',
    variants: [{ value_ar: 'صغير' }],
  });
});
