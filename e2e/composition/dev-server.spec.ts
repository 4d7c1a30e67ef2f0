import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test, visit } from '../fixtures/composition-test';
import { freePort } from '../fixtures/free-port';
import { newStorage, removeStorage } from '../fixtures/prepare-data';
import { BUILD_TOOL, scaffold } from '../fixtures/releases';
import { ROOT, SHORT_RUN, type Variables } from '../fixtures/shop';

function edit(folder: string, file: string, from: string, to: string) {
  const path = join(folder, 'src/pages/home', file);
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

async function whileDeveloping(
  page: Page,
  { cwd, args, env }: { cwd: string; args: string[]; env: Variables },
  work: (url: string) => Promise<void>,
) {
  const url = `http://127.0.0.1:${env.PORT}`;
  const options = { cwd, env: { PATH: process.env.PATH, ...SHORT_RUN, ...env } };
  const dev = spawn(process.execPath, [BUILD_TOOL, 'dev', ...args], options);
  const closed = once(dev, 'close');
  let printed = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (chunk) => (printed += chunk));
  try {
    await expect.poll(() => printed, { timeout: 120_000 }).toContain(`The shop is open at ${url}`);
    await work(url);
  } finally {
    await page.close();
    dev.kill();
    await closed;
  }
}

test("a project runs from source in a running shop's pages, and an edit keeps the page's state", async ({
  shop,
  page,
  scratch,
  consoleErrors,
}) => {
  test.slow();
  consoleErrors.allow(/Module build failed/);
  const cwd = await scaffold('draft', scratch, ['--dir', 'project']);
  edit(cwd, 'page.tsx', '<Button ', '<input aria-label="Note" /><Button ');
  const env = { PORT: `${await freePort()}` };

  await whileDeveloping(page, { cwd, args: ['--against', shop.url], env }, async (url) => {
    await visit(page, `${url}/draft`);
    await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
    await page.getByLabel('Note').fill('typed before the edit');

    edit(cwd, 'page.tsx', '<Text>', '<Broken <Text>');
    await page.waitForEvent('console', (message) => message.type() === 'error');
    edit(cwd, 'page.tsx', 'This page is new to', 'Edited for');
    edit(cwd, 'page.tsx', '<Broken <Text>', '<Text>');
    edit(cwd, 'page.module.css', 'gap: 16px', 'gap: 17px');
    await expect(page.getByText('Edited for Afiya.')).toBeVisible({ timeout: 60_000 });
    await expect(page.getByLabel('Note').locator('..')).toHaveCSS('gap', '17px');
    await expect(page.getByLabel('Note')).toHaveValue('typed before the edit');
    await expect.poll(async () => (await fetch(`${url}/draft`)).text()).toContain('Edited for');
    expect((await shop.api('GET', '/draft')).status).toBe(404);
  });
});

test("a checkout runs one remote from source beside the others' releases", async ({
  page,
  scratch,
}) => {
  test.slow();
  const args = [await scaffold('draft', scratch)];
  const storage = await newStorage();
  const env = { PORT: `${await freePort()}`, ...storage };
  try {
    await whileDeveloping(page, { cwd: ROOT, args, env }, async (url) => {
      const html = await (await fetch(`${url}/draft`)).text();
      expect(html).toMatch(/Sign in.*<h1[^>]*>Draft<\/h1>/s);
    });
  } finally {
    await removeStorage(storage);
    rmSync(join(ROOT, 'shell/.turbo/dev', env.PORT), { recursive: true, force: true });
  }
});
