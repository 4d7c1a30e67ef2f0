import { runInContext } from 'node:vm';

// Not `Date` or the timers, which tests replace.
const NAMES = `Array ArrayBuffer BigInt Boolean DataView Error Float64Array Function
  Int32Array JSON Map Math Number Object Promise Proxy Reflect RegExp Set String Symbol TypeError
  Uint16Array Uint32Array Uint8Array WeakMap WeakSet isFinite isNaN parseFloat parseInt`;

/**
 * In Jest's sandbox, every read of a global goes through a slow interceptor. A constant of the same
 * name avoids it.
 */
export function bindBuiltIns(context) {
  runInContext(`const { ${NAMES.split(/\s+/).join()} } = globalThis;`, context);
}
