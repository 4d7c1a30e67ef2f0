import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getKit, KIT_INDEX, KIT_PATHS, kitSchema, type Kit } from '@afiya/contracts/releases/kit';
import { callShop, downloadFromShop } from '../operator-client';

export interface KitSource {
  readonly kit: Kit;
  read(file: string): Promise<Buffer>;
}

export async function kitInFolder(folder: string): Promise<KitSource> {
  const read = (file: string): Promise<Buffer> => readFile(join(folder, file));
  return { kit: kitSchema.parse(JSON.parse((await read(KIT_INDEX)).toString())), read };
}

export async function kitOfShop(): Promise<KitSource> {
  return {
    kit: (await callShop(getKit, {})).data,
    async read(file) {
      const path = KIT_PATHS.file.replace(':file', file);
      const answer = await downloadFromShop(path, 'application/gzip', true);
      return Buffer.from(await answer.arrayBuffer());
    },
  };
}
