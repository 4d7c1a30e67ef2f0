// Module hooks for Node. The build imports the files that define a remote's channels, and those may
// import a stylesheet or a picture.
import { createRequire } from 'node:module';

const types = createRequire(import.meta.url)('../asset-types.json');
const ASSET = new RegExp(`\\.(css|md|${types.join('|')})$`, 'i');

export function load(url, context, next) {
  if (!ASSET.test(new URL(url).pathname)) return next(url, context);
  return { format: 'module', source: "export default '';", shortCircuit: true };
}
