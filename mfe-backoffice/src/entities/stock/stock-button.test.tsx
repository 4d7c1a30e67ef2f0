import { updateVariant } from '@afiya/contracts/backoffice/variants';
import { fromFils } from '@afiya/contracts/common/amounts';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StockButton } from './stock-button';

test('when one variant is refused, sending again does not add the other twice', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const data = {
    id: 1,
    shelf_price: fromFils(100),
    reduced_price: null,
    stock: 0,
    buy_one_get_one: false,
  };
  api.answer(updateVariant, () => {
    if (api.requests.length === 2)
      throw new ApiError(422, { code: 'invalid_input', message: 'No' });
    return { data };
  });
  const variants = [
    { id: 1, value: 'Small', stock: 3 },
    { id: 2, value: 'Large', stock: 9 },
  ];
  render(<StockButton name="Zinc" variants={variants} />, { wrapper: Wrapper });

  await userEvent.click(screen.getByRole('button', { name: /^12 in stock/ }));
  await userEvent.type(screen.getByLabelText('Small'), '24');
  await userEvent.type(screen.getByLabelText('Large'), '6');
  await userEvent.click(screen.getByRole('button', { name: 'Update stock' }));
  await screen.findByRole('alert');
  await userEvent.click(screen.getByRole('button', { name: 'Update stock' }));

  expect(api.requests.map(({ path, body }) => [path.at(-1), body])).toEqual([
    ['1', { stock_change: 24 }],
    ['2', { stock_change: 6 }],
    ['2', { stock_change: 6 }],
  ]);
});
