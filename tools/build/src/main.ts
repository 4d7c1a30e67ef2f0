import { runDev } from './dev/run-dev';
import { buildProgram } from './program/build-program';
import { buildRemote } from './remote/build-remote';
import { buildShell } from './shell/build-shell';

const BUILDS: Record<string, (folder: string) => Promise<void>> = {
  remote: buildRemote,
  shell: buildShell,
  program: (folder) => buildProgram(folder, process.argv.slice(3)),
  dev: (root) => runDev(root, process.argv.slice(3)),
};

const build = BUILDS[process.argv[2] ?? ''];
if (!build) {
  console.error(`Usage: afiya-build ${Object.keys(BUILDS).join('|')}, in the package's folder.`);
  process.exit(2);
}

try {
  await build(process.cwd());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
