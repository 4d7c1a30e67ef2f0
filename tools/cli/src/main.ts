import { addBackupCommand } from './backup/backup-command';
import { addRestoreCommand } from './backup/restore-command';
import { addDemoCommand } from './catalogue/demo-command';
import { addExportCommand } from './catalogue/export-command';
import { addImportCommand } from './catalogue/import-command';
import { addKeyCommands } from './integrations/key-commands';
import { addServiceCommands } from './integrations/service-commands';
import { addWebhookCommands } from './integrations/webhook-commands';
import { KIT_FOLDER, VERSION } from './installation';
import { addKitCommands } from './kit/kit-commands';
import { createProgram, runProgram } from './program';
import { addChannelsCommand } from './release/channels-command';
import { addReleaseCommands } from './release/release-commands';
import { addRemoteCommands } from './remote/create-command';
import { addStaffCommands } from './staff/staff-commands';
import { addStartCommand } from './start/start-command';
import { addUpgradeCommands } from './start/upgrade-command';

const program = createProgram('Runs and looks after an Afiya shop.', VERSION);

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
addKitCommands(program, KIT_FOLDER);

await runProgram(program);
