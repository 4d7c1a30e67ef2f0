import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { browserProject, nodeProject } from './tools/build/jest/projects.js';

const remotes = readdirSync(import.meta.dirname).filter((folder) => folder.startsWith('mfe-'));

export default {
  testTimeout: 60_000,
  // Jest would leave one core idle, which on two is half.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  projects: [
    nodeProject('api', 'api', ['<rootDir>/tools/build/jest/native-modules.js']),
    ...['contracts', 'tools'].map((folder) => nodeProject(folder)),
    nodeProject('shell/src/server', 'shell-server'),
    browserProject('shell', { except: 'shell/src/server' }),
    ...['platform', 'shared-ui', ...remotes].map((folder) => browserProject(folder)),
  ],
};
