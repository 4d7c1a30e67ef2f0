import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUFFER_BYTES = 256 * 1024;

/** Bytes on disk. The calls are synchronous: they are small, many, and served from the cache. */
export interface ScratchFile {
  readonly size: number;
  append(bytes: Buffer): void;
  read(start: number, length: number): Buffer;
  /** For a library that reads the file itself. It must leave it open. */
  descriptor(): number;
}

/** A list that keeps its values on disk, and only their places in memory. */
export interface Spool<Value> {
  readonly length: number;
  /** Returns the value's place. */
  add(value: Value): number;
  at(place: number): Value;
}

export interface Scratch {
  file(): ScratchFile;
  spool<Value>(): Spool<Value>;
  close(): void;
}

function fileOn(descriptor: number): ScratchFile {
  let waiting: Buffer[] = [];
  let [size, written] = [0, 0];
  function flush(): void {
    writeFileSync(descriptor, Buffer.concat(waiting));
    [waiting, written] = [[], size];
  }
  return {
    get size() {
      return size;
    },
    append(bytes) {
      waiting.push(bytes);
      size += bytes.length;
      if (size - written >= BUFFER_BYTES) flush();
    },
    descriptor() {
      flush();
      return descriptor;
    },
    read(start, length) {
      if (written < size) flush();
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - start)));
      return bytes.subarray(0, bytes.length && readSync(descriptor, bytes, { position: start }));
    },
  };
}

function spoolOn<Value>(file: ScratchFile): Spool<Value> {
  const starts: number[] = [];
  return {
    get length() {
      return starts.length;
    },
    add(value) {
      starts.push(file.size);
      file.append(Buffer.from(JSON.stringify(value)));
      return starts.length - 1;
    },
    at(place) {
      const start = starts[place] ?? file.size;
      const bytes = file.read(start, (starts[place + 1] ?? file.size) - start);
      return JSON.parse(bytes.toString()) as Value;
    },
  };
}

/** Its files have no name, so not even a crash leaves a merchant's cost prices behind. */
export function openScratch(folder: string): Scratch {
  const descriptors: number[] = [];
  function file(): ScratchFile {
    const path = join(folder, `.scratch-${randomUUID()}`);
    const descriptor = openSync(path, 'wx+', 0o600);
    descriptors.push(descriptor);
    unlinkSync(path);
    return fileOn(descriptor);
  }
  return {
    file,
    spool: () => spoolOn(file()),
    close: () => descriptors.splice(0).forEach((descriptor) => closeSync(descriptor)),
  };
}
