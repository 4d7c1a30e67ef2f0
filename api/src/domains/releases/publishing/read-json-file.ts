import type * as z from 'zod/mini';
import { Refusal } from '../../../core/http/refusal';
import { parseInput } from '../../../core/http/request-input';

/** JSON Schema takes two or three levels for each of an answer's. */
const MAX_DEPTH = 64;

export const invalidRelease = (message: string): Refusal =>
  new Refusal(422, 'invalid_release', message);

/** Reads one of a build's JSON files, or refuses the build and names the file and the field. */
export function readJsonFile<Schema extends z.ZodMiniType>(
  name: string,
  content: Buffer,
  schema: Schema,
): z.output<Schema> {
  try {
    return parseInput(schema, JSON.parse(new TextDecoder().decode(content)), MAX_DEPTH);
  } catch (error) {
    const [field] = error instanceof Refusal ? Object.keys(error.errors ?? {}) : [];
    const { message } = error as Error;
    const where = field && !message.startsWith(field) ? `${field}: ` : '';
    throw invalidRelease(`${name} is not valid: ${where}${message}`);
  }
}
