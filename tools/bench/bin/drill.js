import { register } from 'tsx/esm/api';

register();
await import('../src/drills/main.ts');
