import { TestEnvironment } from 'jest-environment-jsdom';
import '../short-run.cjs';
import { disableAsyncStores } from './async-stores.js';
import { bindBuiltIns } from './built-ins.js';
import { englishCatalog } from './english-messages.js';

// jsdom lacks these, or has versions that Node's Request refuses; react-router needs them all.
const NODE_GLOBALS = [
  'AbortController',
  'AbortSignal',
  'BroadcastChannel',
  'fetch',
  'Headers',
  'ReadableStream',
  'Request',
  'Response',
  'structuredClone',
  'TextDecoder',
  'TextEncoder',
  'URLSearchParams',
];

export default class BrowserEnvironment extends TestEnvironment {
  constructor(...args) {
    super(...args);
    for (const name of NODE_GLOBALS) this.global[name] = globalThis[name];
    this.global.AFIYA_CATALOG = englishCatalog;
    bindBuiltIns(this.getVmContext());
  }

  async teardown() {
    disableAsyncStores();
    await super.teardown();
  }
}
