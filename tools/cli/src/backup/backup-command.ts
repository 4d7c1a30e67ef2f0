import { createReadStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { downloadBackup } from '@afiya/contracts/backoffice/backups';
import { fileFault } from '@afiya/contracts/common/file-fault';
import type { Command } from 'commander';
import { Failure } from '../failure';
import { downloadFromShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';

async function download(draft: string): Promise<void> {
  // It holds every customer's details, so only its owner may read it.
  const file = await open(draft, 'wx', 0o600);
  try {
    const { body } = await downloadFromShop(downloadBackup.path, downloadBackup.produces);
    await file.writeFile(body as never);
    await file.sync();
  } finally {
    await file.close();
  }
  // Its checksum comes last, so this tells a whole copy from one that a proxy has cut short.
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  await pipeline(createReadStream(draft), createGunzip(), nowhere);
}

async function backUp(name: string, options: JsonOption): Promise<void> {
  const file = resolve(name);
  // An earlier backup of this name stays until the new one is whole.
  const draft = `${file}.${process.pid}.partial`;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void rm(draft, { force: true }).finally(() => process.exit(1)));
  }
  try {
    await download(draft);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof Failure) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw new Failure(
      syscall
        ? `${file} cannot be written: ${fileFault(code)}.`
        : "The backup broke off before its end, and was not kept. The shop's log has the reason.",
    );
  }
  const { size: bytes } = await stat(file);
  print(options, { file, bytes }, `Backed up to ${file} (${(bytes / 1e6).toFixed(1)} MB).`);
}

export function addBackupCommand(program: Command): void {
  withJson(program.command('backup <file>'))
    .description('copy the running shop, pictures and releases included, into one file')
    .action(backUp);
}
