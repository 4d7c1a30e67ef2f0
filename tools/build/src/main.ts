type Task = (folder: string, args: string[]) => Promise<void>;

// Each is loaded when it is asked for, since the kit leaves out what only a checkout can run.
const TASKS: Record<string, Task> = {
  remote: async (folder) => (await import('./remote/build-remote')).buildRemote(folder),
  dev: async (folder, args) => (await import('./dev/dev-command')).develop(folder, args),
  messages: async (folder) => (await import('./messages/extract-messages')).extractMessages(folder),
  shell: async (folder) => (await import('./shell/build-shell')).buildShell(folder),
  kit: async (folder) => (await import('./kit/build-kit')).buildKit(folder),
  program: async (folder, args) =>
    (await import('./program/build-program')).buildProgram(folder, args),
};

const [name = '', ...args] = process.argv.slice(2);
const task = TASKS[name];
if (!task) {
  console.error(`Usage: afiya-build ${Object.keys(TASKS).join('|')}, in the package's folder.`);
  process.exit(2);
}

try {
  await task(process.cwd(), args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

export {};
