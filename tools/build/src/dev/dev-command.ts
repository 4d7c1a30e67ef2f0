import { parseArgs } from 'node:util';
import { runAgainst } from './run-against';
import { chooseRemotes, isRemote } from './source-remotes';

const USAGE = `Usage: npm run dev -- [--against URL] [--port N]
Shows this remote from source inside the pages of the shop at URL (default: AFIYA_URL), to you alone.`;

const DEFAULT_SHOP = 'http://127.0.0.1:3000';

/** `folder` is a remote's own project, or the top of a checkout, where remotes may be named. */
export async function develop(folder: string, args: string[]): Promise<void> {
  const { values, positionals: names } = parseArgs({
    args,
    allowPositionals: true,
    options: { against: { type: 'string' }, port: { type: 'string' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  const { against, port = process.env.PORT || undefined } = values;

  if (isRemote(folder)) {
    if (names.length > 0) throw new Error(USAGE);
    return runAgainst(against ?? (process.env.AFIYA_URL || DEFAULT_SHOP), [folder], port);
  }
  if (against !== undefined) return runAgainst(against, chooseRemotes(folder, names), port);
  const { runDev } = await import('./run-dev');
  return runDev(folder, names, port);
}
