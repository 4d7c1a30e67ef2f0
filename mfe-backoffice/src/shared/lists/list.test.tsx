import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import { List } from './list';

const meta = { current_page: 1, last_page: 1, per_page: 20, total: 0 };

test.each([
  ['', 'None yet'],
  ['?view=to_send', 'All sent'],
  ['?view=to_send&q=zinc', 'No orders here'],
  ['?view=cancelled', 'No orders here'],
  ['?view=constructor', 'No orders here'],
])('an empty list at "%s" says "%s"', (search, said) => {
  render(
    <List meta={meta} noun="order" empty="None yet" whenDone={{ to_send: 'All sent' }}>
      {[]}
    </List>,
    { wrapper: createTestHost({ remote: 'backoffice', url: `/admin/orders${search}` }).Wrapper },
  );
  expect(screen.getByText(said)).toBeVisible();
});
