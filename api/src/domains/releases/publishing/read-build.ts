import {
  descriptionSchema,
  filePathSchema,
  type ReleaseDescription,
} from '@afiya/contracts/releases/description';
import { MAX_RELEASE_BYTES, MAX_RELEASE_FILES } from '@afiya/contracts/releases/endpoints';
import {
  DESCRIPTION_FILE,
  PLACEMENT_FILE,
  SERVER_CONTAINER,
  WEB_ENTRY,
} from '@afiya/contracts/releases/layout';
import { sha256 } from '../../../core/secrets';
import { adaptStockBuild } from '../stock/adapt-stock-build';
import { invalidRelease, readJsonFile } from './read-json-file';

/** A remote's `dist` folder, by path. */
export type BuildFiles = ReadonlyMap<string, Buffer>;

export interface Build {
  /** The same files always get the same id, wherever they were built. */
  readonly id: string;
  readonly description: ReleaseDescription;
  readonly files: BuildFiles;
}

export function readBuild(given: BuildFiles): Build {
  const isStock = given.has(PLACEMENT_FILE) && !given.has(DESCRIPTION_FILE);
  const all = isStock ? adaptStockBuild(given) : given;
  const bytes = [...all.values()].reduce((sum, content) => sum + content.length, 0);
  if (all.size > MAX_RELEASE_FILES)
    throw invalidRelease(`A release has at most ${MAX_RELEASE_FILES} files`);
  if (bytes > MAX_RELEASE_BYTES)
    throw invalidRelease(`A release has at most ${MAX_RELEASE_BYTES} bytes`);
  for (const needed of [DESCRIPTION_FILE, WEB_ENTRY, SERVER_CONTAINER]) {
    if (!all.has(needed)) throw invalidRelease(`This is not a remote's build: it has no ${needed}`);
  }

  const files = new Map([...all].filter(([path]) => path !== DESCRIPTION_FILE));
  for (const path of files.keys()) {
    const problem = filePathSchema.safeParse(path).error?.issues[0];
    if (problem) throw invalidRelease(`${path.slice(0, 200)}: ${problem.message}`);
    if (/\.(br|gz)$/.test(path))
      throw invalidRelease(`${path}: Publishing compresses the files itself`);
  }

  const listing = [...all].map(([path, content]) => `${path} ${sha256(content)}`).sort();
  return {
    id: sha256(listing.join('\n')).slice(0, 16),
    description: readJsonFile(
      DESCRIPTION_FILE,
      all.get(DESCRIPTION_FILE) as Buffer,
      descriptionSchema,
    ),
    files,
  };
}
