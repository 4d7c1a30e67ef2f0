import { basename } from 'node:path';

/** A CSS module's classes are their own names, and a picture's or a font's URL is its file name. */
function valueOf(source, path) {
  if (path.endsWith('.module.css'))
    return "new Proxy({}, { get: (_, name) => (name === '__esModule' ? false : name) })";
  return JSON.stringify(path.endsWith('.md') ? source : basename(path));
}

export default {
  process: (source, path) => ({ code: `module.exports = ${valueOf(source, path)};` }),
};
