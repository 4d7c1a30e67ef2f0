import {
  descriptionSchema,
  filePathSchema,
  type ReleaseDescription,
} from '@afiya/contracts/releases/description';
import { MAX_RELEASE_BYTES, MAX_RELEASE_FILES } from '@afiya/contracts/releases/endpoints';
import { DESCRIPTION_FILE, SERVER_CONTAINER, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { Refusal } from '../../../core/http/refusal';
import { parseInput } from '../../../core/http/request-input';
import { sha256 } from '../../../core/secrets';

/** A remote's `dist` folder, by path. */
export type BuildFiles = ReadonlyMap<string, Buffer>;

export interface Build {
  /** The same files always get the same id, wherever they were built. */
  readonly id: string;
  readonly description: ReleaseDescription;
  readonly files: BuildFiles;
}

const invalid = (message: string): Refusal => new Refusal(422, 'invalid_release', message);

function readDescription(content: Buffer): ReleaseDescription {
  try {
    return parseInput(descriptionSchema, JSON.parse(content.toString()));
  } catch (error) {
    const [field] = error instanceof Refusal ? Object.keys(error.errors ?? {}) : [];
    const { message } = error as Error;
    const where = field && !message.startsWith(field) ? `${field}: ` : '';
    throw invalid(`${DESCRIPTION_FILE} is not valid: ${where}${message}`);
  }
}

export function readBuild(all: BuildFiles): Build {
  const bytes = [...all.values()].reduce((sum, content) => sum + content.length, 0);
  if (all.size > MAX_RELEASE_FILES)
    throw invalid(`A release has at most ${MAX_RELEASE_FILES} files`);
  if (bytes > MAX_RELEASE_BYTES) throw invalid(`A release has at most ${MAX_RELEASE_BYTES} bytes`);
  for (const needed of [DESCRIPTION_FILE, WEB_ENTRY, SERVER_CONTAINER]) {
    if (!all.has(needed)) throw invalid(`This is not a remote's build: it has no ${needed}`);
  }

  const files = new Map([...all].filter(([path]) => path !== DESCRIPTION_FILE));
  for (const path of files.keys()) {
    const problem = filePathSchema.safeParse(path).error?.issues[0];
    if (problem) throw invalid(`${path.slice(0, 200)}: ${problem.message}`);
    if (/\.(br|gz)$/.test(path)) throw invalid(`${path}: Publishing compresses the files itself`);
  }

  const listing = [...all].map(([path, content]) => `${path} ${sha256(content)}`).sort();
  return {
    id: sha256(listing.join('\n')).slice(0, 16),
    description: readDescription(all.get(DESCRIPTION_FILE) as Buffer),
    files,
  };
}
