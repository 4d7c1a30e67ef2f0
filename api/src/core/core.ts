import type { Clock } from './clock';
import type { Config } from './config/config';
import type { Changes } from './database/changes';
import type { Database, Db } from './database/database';
import type { EventPublisher } from './event-publisher';
import type { FileStore } from './files/file-store';
import type { Routes } from './http/router';
import type { Jobs } from './jobs/jobs';
import type { Languages } from './language/languages';
import type { Log } from './log';
import type { Revision } from './revision';

/** How a start-up step speaks to the person at the terminal. */
export interface Terminal {
  /** What is happening now, such as "Loading the demo catalogue". */
  progress(message: string): void;
  /** A line to print under the shop's address. */
  note(line: string): void;
}

/** What every module is built from. */
export interface Core {
  config: Config & { operatorToken: string };
  log: Log;
  database: Database;
  db: Db;
  changes: Changes;
  revision: Revision;
  languages: Languages;
  publisher: EventPublisher;
  clock: Clock;
  files: FileStore;
  jobs: Jobs;
  routes: Routes;
  /** Where this process itself listens, once it does. */
  ownOrigin(): string;
  /** Steps run in the order given, after migrations, before listening, in one process at a time. */
  onStart(step: (terminal: Terminal) => void | Promise<void>): void;
  onStop(step: () => void | Promise<void>): void;
}
