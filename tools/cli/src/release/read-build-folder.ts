import { filesIn } from '@afiya/serving/read-folder';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_RELEASE_BYTES } from '@afiya/contracts/releases/endpoints';
import { DESCRIPTION_FILE, PLACEMENT_FILE } from '@afiya/contracts/releases/layout';
import { Failure } from '../failure';

/** A remote's build as base64 by path. */
export async function readBuildFolder(folder: string): Promise<Record<string, string>> {
  if (![DESCRIPTION_FILE, PLACEMENT_FILE].some((file) => existsSync(join(folder, file)))) {
    throw new Failure(
      `${folder} is not a remote's build: it has no ${DESCRIPTION_FILE}. Build the remote, and name its dist folder. A stock Module Federation build needs ${PLACEMENT_FILE} beside its mf-manifest.json.`,
    );
  }
  const files: Record<string, string> = {};
  let bytes = 0;
  for await (const [path, content] of filesIn(folder)) {
    bytes += content.length;
    if (bytes > MAX_RELEASE_BYTES)
      throw new Failure(`A release has at most ${MAX_RELEASE_BYTES} bytes.`);
    files[path] = content.toString('base64');
  }
  return files;
}
