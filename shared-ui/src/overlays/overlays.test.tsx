import { jest } from '@jest/globals';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Dialog } from './dialog';
import { Drawer } from './drawer';

describe.each(Object.entries({ Dialog, Drawer }))('%s', (_, Overlay) => {
  function show(open = true) {
    const onClose = jest.fn();
    render(
      <Overlay open={open} title="Your cart" onClose={onClose}>
        <input aria-label="Code" data-autofocus />
      </Overlay>,
    );
    return onClose;
  }

  test('renders nothing while closed', () => {
    show(false);
    expect(screen.queryByLabelText('Code')).toBeNull();
  });

  test('is named by its title, and focuses the marked control', () => {
    show();
    expect(screen.getByRole('dialog', { name: 'Your cart' })).toBeVisible();
    expect(screen.getByLabelText('Code')).toHaveFocus();
  });

  test('closes by its button, the backdrop and the browser', async () => {
    const onClose = show();
    await userEvent.click(screen.getByRole('button', { name: 'Close' }));
    await userEvent.click(screen.getByRole('dialog'));
    screen.getByRole<HTMLDialogElement>('dialog').close();
    expect(onClose).toHaveBeenCalledTimes(3);
  });

  test('stays open when a drag from inside ends on the backdrop', async () => {
    const onClose = show();
    await userEvent.pointer([
      { keys: '[MouseLeft>]', target: screen.getByLabelText('Code') },
      { keys: '[/MouseLeft]', target: screen.getByRole('dialog') },
    ]);
    expect(onClose).not.toHaveBeenCalled();
  });
});
