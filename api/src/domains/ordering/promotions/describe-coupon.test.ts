import { openTestShop } from '../../../testing/test-shop';

test('the action log has all of a new code, and what an edit changed', async () => {
  const shop = await openTestShop();
  try {
    const terms = { percent_off: 10, min_total: 50, ends_on: '2027-03-31' };
    await shop.operator('POST', '/api/operator/coupons', { code: 'SPRING', ...terms });
    for (const edit of [{ starts_on: '2027-03-05', ends_on: '2027-04-30' }, { paused: true }])
      await shop.operator('PUT', '/api/operator/coupons/SPRING', Object.assign(terms, edit));

    const { rows } = await shop.database.run('select description from staff_actions order by id');
    expect(rows.map(({ description }) => description)).toEqual([
      'Created the code SPRING: 10% off, minimum total AED 50.00, last day 2027-03-31',
      'Edited the code SPRING: first day from none to 2027-03-05, last day from 2027-03-31 to 2027-04-30',
      'Edited the code SPRING: paused',
    ]);
  } finally {
    await shop.close();
  }
});
