// A page's start is compressed once, up to a point where the format lets anything follow. Each
// shopper's own end is then added. That also keeps a secret out of reach of compression attacks.
import { brotliCompressSync, constants, crc32, deflateRawSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';

const ENCODINGS = ['br', 'gzip'] as const;

export type Encoding = (typeof ENCODINGS)[number] | 'identity';

export interface EncodedStart {
  readonly size: number;
  /** The whole body. */
  endWith(text: string): Buffer;
}

/** The longest uncompressed meta-block with a header of three bytes (RFC 7932, section 9.2). */
const BLOCK_BYTES = 65_536;
const IS_UNCOMPRESSED = 1 << 19;
const LAST_BLOCK = Buffer.of(0b11);
const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

export function encodingFor(accepted = ''): Encoding {
  return negotiate(accepted.toLowerCase(), [...ENCODINGS]) ?? 'identity';
}

function uncompressedBlocks(bytes: Buffer): Buffer[] {
  const blocks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
    const block = bytes.subarray(at, at + BLOCK_BYTES);
    const header = Buffer.alloc(3);
    header.writeUIntLE(((block.length - 1) << 3) | IS_UNCOMPRESSED, 0, 3);
    blocks.push(header, block);
  }
  return blocks;
}

function brotliStart(plain: Buffer, isQuick: boolean): EncodedStart {
  const start = brotliCompressSync(plain, {
    finishFlush: constants.BROTLI_OPERATION_FLUSH,
    params: {
      [constants.BROTLI_PARAM_QUALITY]: isQuick ? 0 : 4,
      [constants.BROTLI_PARAM_LGWIN]: 18,
    },
  });
  return {
    size: start.length,
    endWith: (text) => Buffer.concat([start, ...uncompressedBlocks(Buffer.from(text)), LAST_BLOCK]),
  };
}

function gzipStart(plain: Buffer, isQuick: boolean): EncodedStart {
  const [checksum, length] = [crc32(plain), plain.length];
  const start = deflateRawSync(plain, {
    finishFlush: constants.Z_SYNC_FLUSH,
    level: isQuick ? 1 : 6,
  });
  return {
    size: start.length,
    endWith(text) {
      const end = Buffer.from(text);
      const trailer = Buffer.alloc(8);
      trailer.writeUInt32LE(crc32(end, checksum), 0);
      trailer.writeUInt32LE(length + end.length, 4);
      return Buffer.concat([GZIP_HEADER, start, deflateRawSync(end), trailer]);
    },
  };
}

function plainStart(start: Buffer): EncodedStart {
  return { size: start.length, endWith: (text) => Buffer.concat([start, Buffer.from(text)]) };
}

/**
 * It takes about a millisecond, and handing it to another thread would cost half as much again. A quick
 * one takes a third of that, and is about a fifth larger.
 */
export function encodeStart(
  text: string,
  encoding: Encoding,
  { isQuick = false } = {},
): EncodedStart {
  return { br: brotliStart, gzip: gzipStart, identity: plainStart }[encoding](
    Buffer.from(text),
    isQuick,
  );
}
