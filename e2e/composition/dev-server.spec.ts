import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, visit } from '../fixtures/composition-test';
import { freePort } from '../fixtures/free-port';
import { newDataFolder } from '../fixtures/prepare-data';
import { BUILD_TOOL, scaffold } from '../fixtures/releases';
import { ROOT } from '../fixtures/shop';

test("one remote runs from source beside the others' releases, and an edit keeps the page's state", async ({
  page,
  scratch,
}) => {
  test.slow();
  const folder = await scaffold('draft', scratch);
  const source = join(folder, 'src/pages/home/page.tsx');
  const edit = (from: string, to: string) =>
    writeFileSync(source, readFileSync(source, 'utf8').replace(from, to));
  edit('<Button ', '<input aria-label="Note" /><Button ');

  const env = {
    PATH: process.env.PATH,
    PORT: `${await freePort()}`,
    AFIYA_DATA: newDataFolder({ demo: true }),
  };
  const url = `http://127.0.0.1:${env.PORT}`;
  const dev = spawn(process.execPath, [BUILD_TOOL, 'dev', folder], { cwd: ROOT, env });
  const closed = once(dev, 'close');
  let printed = '';
  for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (chunk) => (printed += chunk));

  try {
    await expect.poll(() => printed, { timeout: 120_000 }).toContain(`The shop is open at ${url}`);
    await visit(page, `${url}/draft`);
    await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
    await page.getByLabel('Note').fill('typed before the edit');

    edit('This page is new to', 'Edited for');
    await expect(page.getByText('Edited for Afiya.')).toBeVisible({ timeout: 60_000 });
    await expect(page.getByLabel('Note')).toHaveValue('typed before the edit');
    await expect.poll(async () => (await fetch(`${url}/draft`)).text()).toContain('Edited for');
  } finally {
    await page.close();
    dev.kill();
    await closed;
    for (const made of [env.AFIYA_DATA, join(ROOT, 'shell/.turbo/dev', env.PORT)])
      rmSync(made, { recursive: true, force: true });
  }
});
