// The `afiya` of a team's own project, which the kit carries: the commands that need no installation.
import { readFileSync } from 'node:fs';
import { addKeyCommands } from './integrations/key-commands';
import { addServiceCommands } from './integrations/service-commands';
import { addWebhookCommands } from './integrations/webhook-commands';
import { addKitCommands } from './kit/kit-commands';
import { createProgram, runProgram } from './program';
import { addChannelsCommand } from './release/channels-command';
import { addReleaseCommands } from './release/release-commands';

const own = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
const { version } = JSON.parse(own) as { version: string };
const program = createProgram("Releases a team's remote to an Afiya shop.", version);

addReleaseCommands(program);
addChannelsCommand(program);
addKitCommands(program);
addServiceCommands(program);
addWebhookCommands(program);
addKeyCommands(program);

await runProgram(program);
