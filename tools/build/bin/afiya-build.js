#!/usr/bin/env node
// Node 20 cannot run TypeScript by itself, and nothing is built yet when the build tool runs.
import { register as registerHooks } from 'node:module';
import { register } from 'tsx/esm/api';
import '../short-run.cjs';

register();
registerHooks('../loaders/asset-hooks.js', import.meta.url);
await import('../src/main.ts');
