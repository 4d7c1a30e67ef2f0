import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { getKit, KIT_PATHS, type Kit } from '@afiya/contracts/releases/kit';
import { extract } from 'tar-stream';
import type { ShopClient } from './shop-client';

const ENTRY_PATH = /^package(\/[\w-][\w.-]*)+$/;

async function unpack(tarball: Buffer, folder: string): Promise<void> {
  const archive = extract();
  archive.end(gunzipSync(tarball));
  for await (const entry of archive) {
    const { name } = entry.header;
    if (!ENTRY_PATH.test(name)) throw new Error(`The shop's shell has a file named ${name}.`);
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), await buffer(entry));
  }
}

async function warnIfBehind({ packages }: Kit, folder: string): Promise<void> {
  const project = await readFile(join(folder, 'package.json'), 'utf8');
  if (!project.includes('"file:kit/') || packages.every(({ file }) => project.includes(file)))
    return;
  console.warn("This project's kit is not the shop's. To take it, run: npx afiya kit update");
}

/** Downloads the shop's development shell, unless it is here already. Returns its program. */
export async function fetchShell(shop: ShopClient, folder: string): Promise<string> {
  const { data: kit } = getKit.response.parse(await (await shop.get(getKit.path)).json());
  await warnIfBehind(kit, folder);
  const { file, integrity } = kit.shell;
  const target = join(folder, 'node_modules/.cache/afiya', file.replace('.tgz', ''));

  if (!existsSync(target)) {
    const answer = await shop.get(KIT_PATHS.file.replace(':file', file));
    const tarball = Buffer.from(await answer.arrayBuffer());
    if (`sha512-${createHash('sha512').update(tarball).digest('base64')}` !== integrity)
      throw new Error(`${file} arrived damaged. Try again.`);
    // Under another name first, so that an interrupted start leaves no half of a shell.
    const unfinished = `${target}.${process.pid}`;
    await unpack(tarball, unfinished);
    await rename(join(unfinished, 'package'), target);
    await rm(unfinished, { recursive: true });
  }
  return join(target, 'server/main.js');
}
