import { runInContext } from 'node:vm';

// Not `Date` or the timers, which tests replace.
const NAMES = `Array ArrayBuffer BigInt Boolean DataView Error Float64Array Function
  Int32Array JSON Map Math Number Object Promise Proxy Reflect RegExp Set String Symbol TypeError
  Uint16Array Uint32Array Uint8Array WeakMap WeakSet isFinite isNaN parseFloat parseInt`;

/** In a test's sandbox, each read of a global passes a slow trap. A constant of its name does not. */
export function bindBuiltIns(context) {
  runInContext(`const { ${NAMES.split(/\s+/).join()} } = globalThis;`, context);
}
