import { checkPromotion } from '@afiya/contracts/backoffice/promotions';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BLANK_DRAFT } from './promotion-draft';
import { PromotionForm } from './promotion-form';

test('no choice of products is not the whole shop, and overlaps are told before saving', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const remark = '“Eid” also covers 2 products';
  api.answer(checkPromotion, () => ({ data: { products: 2, example: null, remarks: [remark] } }));
  const template = {
    ...BLANK_DRAFT,
    name: '11.11',
    percent_off: '11',
    starts_at: '2027-11-11T00:00',
    ends_at: '2027-11-12T00:00',
  };
  const options = { brands: [{ slug: 'nahaar', name: 'Nahaar' }], categories: [], tags: [] };
  render(<PromotionForm promotion={null} template={template} options={options} />, {
    wrapper: Wrapper,
  });

  await userEvent.click(screen.getByRole('button', { name: 'Schedule it' }));
  expect(screen.getByRole('alert')).toHaveTextContent('Choose at least one brand');
  expect(api.requests).toEqual([]);

  await userEvent.click(screen.getByRole('checkbox', { name: 'Nahaar' }));
  expect(await screen.findByText(remark)).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
  expect(api.requests[0].body).toMatchObject({
    percent_off: 11,
    brands: ['nahaar'],
    starts_at: '2027-11-11T00:00:00+04:00',
  });
});
