#!/usr/bin/env node
// Node 20 cannot run TypeScript by itself, and nothing is built yet when the build tool runs.
import { register } from 'tsx/esm/api';

register();
await import('../src/main.ts');
