import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { freePort } from '../fixtures/free-port';
import type { Driver } from './driver';

function findMiniBrowser(): string {
  const found = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));
  if (!found) throw new Error("WebKit's MiniBrowser is missing. Install webkit2gtk-driver.");
  return found;
}

/** Debian's WebKitGTK on a virtual screen, through classic WebDriver. */
export async function openWebKit(): Promise<Driver> {
  const options = { binary: findMiniBrowser(), args: ['--automation'] };
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(server, 'spawn');
  const stop = () => void process.kill(-server.pid!, 'SIGTERM');

  async function command(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => command('/status')).toPass({ timeout: 30_000 });
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': options } };
    session = `/session/${(await command('/session', { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  async function element(value: string) {
    const [id] = Object.values(await command(`${session}/element`, { using: 'xpath', value }));
    return `${session}/element/${id}`;
  }

  return {
    open: (url) => command(`${session}/url`, { url }),
    evaluate: (expression) =>
      command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (xpath) => command(`${await element(xpath)}/click`, {}),
    type: async (xpath, text) => command(`${await element(xpath)}/value`, { text }),
    close: () => command(session, undefined, 'DELETE').finally(stop),
  };
}
