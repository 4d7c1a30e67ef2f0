import { Command, CommanderError } from 'commander';
import { addBackupCommand } from './backup/backup-command';
import { addRestoreCommand } from './backup/restore-command';
import { addDemoCommand } from './catalogue/demo-command';
import { addExportCommand } from './catalogue/export-command';
import { addImportCommand } from './catalogue/import-command';
import { Failure } from './failure';
import { VERSION } from './installation';
import { addKeyCommands } from './integrations/key-commands';
import { addServiceCommands } from './integrations/service-commands';
import { addWebhookCommands } from './integrations/webhook-commands';
import { addChannelsCommand } from './release/channels-command';
import { addReleaseCommands } from './release/release-commands';
import { addRemoteCommands } from './remote/create-command';
import { addStaffCommands } from './staff/staff-commands';
import { addStartCommand } from './start/start-command';
import { addUpgradeCommands } from './start/upgrade-command';

const program = new Command('afiya')
  .description('Runs and looks after an Afiya shop.')
  .version(VERSION)
  .exitOverride()
  .addHelpText(
    'after',
    '\nCommands that act on a running shop reach it at AFIYA_URL (default http://127.0.0.1:3000).',
  );

addStartCommand(program);
addUpgradeCommands(program);
addImportCommand(program);
addExportCommand(program);
addDemoCommand(program);
addStaffCommands(program);
addBackupCommand(program);
addRestoreCommand(program);
addReleaseCommands(program);
addChannelsCommand(program);
addRemoteCommands(program);
addServiceCommands(program);
addWebhookCommands(program);
addKeyCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure || error instanceof CommanderError)) throw error;
  const { code, message } = error;
  process.exitCode = error instanceof Failure ? 1 : error.exitCode;
  // Commander has printed its own message.
  if (error instanceof Failure) console.error(message);
  if (process.exitCode !== 0 && process.argv.includes('--json')) {
    console.log(JSON.stringify({ code, message, errors: (error as Failure).errors }));
  }
}
