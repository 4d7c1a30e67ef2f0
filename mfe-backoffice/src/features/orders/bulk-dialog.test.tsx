import { setOrderStatuses } from '@afiya/contracts/backoffice/bulk-orders';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BulkStatusDialog } from './bulk-dialog';

test('after a lost connection it goes on from where it stopped, and then names what did not move', async () => {
  const { Wrapper, api } = createTestHost({ remote: 'backoffice' });
  const references = Array.from({ length: 60 }, (_, at) => `R${at}`);
  const sent: string[] = [];
  api.answer(setOrderStatuses, ({ body }) => {
    if (sent.push(body.references[0]) === 2)
      throw new ApiError(0, { code: 'unreachable', message: 'No connection' });
    return {
      data: body.references.map((reference) => ({
        reference,
        ok: reference !== 'R7',
        message: reference === 'R7' ? 'It is cancelled' : undefined,
      })),
    };
  });
  render(<BulkStatusDialog references={references} status="packed" onClose={() => {}} />, {
    wrapper: Wrapper,
  });

  await userEvent.click(screen.getByRole('button', { name: 'Pack' }));
  expect(await screen.findByText('50 of 60 done')).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Pack' }));
  expect(await screen.findByRole('dialog', { name: '59 of 60 orders packed' })).toHaveTextContent(
    'R7It is cancelled',
  );
  expect(sent).toEqual(['R0', 'R50', 'R50']);
});
