import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { apiProjects, browserProject, nodeProject } from './tools/build/jest/projects.js';

const remotes = readdirSync(import.meta.dirname).filter((folder) => folder.startsWith('mfe-'));

export default {
  // Only there to end a test that hangs, so it has room for a slow, busy machine.
  testTimeout: 180_000,
  // Jest would leave one core idle, which on two is half, and tests also wait for servers.
  maxWorkers: Math.max(3, availableParallelism() - 1),
  testSequencer: '<rootDir>/tools/build/jest/slowest-first.js',
  projects: [
    ...apiProjects(),
    ...['contracts', 'tools'].map((folder) => nodeProject(folder)),
    nodeProject('shell/src/server', 'shell-server'),
    browserProject('shell', { except: 'shell/src/server' }),
    ...['platform', 'shared-ui', ...remotes].map((folder) => browserProject(folder)),
  ],
};
