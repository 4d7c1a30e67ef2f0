import { getMenus, menusSchema, saveMenus } from '@afiya/contracts/backoffice/menus';
import { ApiError } from '@afiya/platform';
import { createTestHost } from '@afiya/platform/testing';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MenusForm } from './menus-form';

const menusWith = (more) => ({
  ...menusSchema.parse({
    header: ['Tea', 'Honey', 'Oud'].map((label) => ({ label, to: '/shop' })),
    footer: [],
    social: {},
    announcement: {},
    ...more,
  }),
  hidden: [],
});

/** The form is opened at version 1, and a colleague then saves `theirs`. */
function open(theirs = {}) {
  const { api, Wrapper } = createTestHost({ remote: 'backoffice' });
  const server = { stored: { ...menusWith(theirs), version: 2 } };
  api.answer(getMenus, () => ({ data: server.stored }));
  api.answer(saveMenus, ({ body }) => {
    if (body.version !== server.stored.version)
      throw new ApiError(409, { code: 'edited_meanwhile', message: 'Too late' });
    server.stored = { ...server.stored, ...body, version: body.version + 1 };
    return { data: server.stored };
  });
  render(<MenusForm menus={{ ...menusWith({}), version: 1 }} />, { wrapper: Wrapper });
  return server;
}

const button = (name) => screen.getByRole('button', { name });
const announcement = () => screen.getByRole('textbox', { name: /^Announcement/ });
async function paste(field, text) {
  await userEvent.click(field);
  await userEvent.paste(text);
}

test('what two people both changed is named, and replaced only by a second save', async () => {
  const server = open({ announcement: { text: 'Theirs' }, social: { x: 'https://x.com/a' } });
  await paste(announcement(), 'Mine');
  await userEvent.click(button('Save'));
  expect(await screen.findByText(/You both changed: the announcement\./)).toBeVisible();
  expect(announcement()).toHaveValue('Mine');
  expect(server.stored.announcement.text).toBe('Theirs');

  await userEvent.click(button('Save'));
  expect(server.stored).toMatchObject({
    announcement: { text: 'Mine' },
    social: { x: 'https://x.com/a' },
  });
});

test("a change that was taken back leaves the colleague's in place", async () => {
  const server = open({ announcement: { text: 'Theirs' } });
  await paste(announcement(), 'Mine');
  await userEvent.clear(announcement());
  await userEvent.click(button('Remove Oud'));
  await userEvent.click(button('Save'));
  expect(await screen.findByText(/Their changes now stand beside yours/)).toBeVisible();

  await userEvent.click(button('Save'));
  expect([server.stored.announcement.text, server.stored.header.length]).toEqual(['Theirs', 2]);
});

test('focus and an open row move with their item, and pass to a neighbour when it goes', async () => {
  open();
  await userEvent.click(button(/^Tea/));
  await userEvent.click(button('Move Tea down'));
  await userEvent.keyboard('{Enter}');
  expect(button('Move Tea down')).toHaveFocus();
  expect(button('Move Tea down')).toHaveAttribute('aria-disabled', 'true');
  expect(button(/^Tea/)).toHaveAttribute('aria-expanded', 'true');

  await userEvent.click(button('Remove Tea'));
  expect(button(/^Oud/)).toHaveFocus();
});
