/** Files by key, such as `media/3f2a.webp`. */
export interface FileStore {
  /** Readers see the old content or the whole of the new, never a part. */
  put(key: string, content: Uint8Array | string): Promise<void>;
  /** Null when there is no such file, or the key is not a valid one. */
  get(key: string): Promise<Buffer | null>;
  delete(key: string): Promise<void>;
  /** The sorted keys that start with the prefix. */
  list(prefix: string): Promise<string[]>;
}

const SEGMENT = /^[\w@~+-][\w@~+.-]{0,199}$/;
const MAX_KEY_LENGTH = 600;

/** No segment starts with a dot, so a key cannot leave the store or name a draft. */
export function isFileKey(key: string): boolean {
  return key.length <= MAX_KEY_LENGTH && key.split('/').every((part) => SEGMENT.test(part));
}

export function requireFileKey(key: string): string {
  if (!isFileKey(key)) throw new Error(`Not a valid file key: ${JSON.stringify(key)}`);
  return key;
}
