import { Command, CommanderError } from 'commander';
import { Failure } from './failure';

export function createProgram(description: string, version: string): Command {
  return new Command('afiya')
    .description(description)
    .version(version)
    .exitOverride()
    .addHelpText(
      'after',
      '\nCommands that act on a running shop reach it at AFIYA_URL (default http://127.0.0.1:3000).',
    );
}

export async function runProgram(program: Command): Promise<void> {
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
}
