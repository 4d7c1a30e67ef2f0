/** Where things are inside a release's folder. Only `web/` is served to browsers. */
export const DESCRIPTION_FILE = 'release.json';
export const WEB_ENTRY = 'web/entry.js';
export const SERVER_CONTAINER = 'server/container.cjs';

/** What a build of the stock Module Federation plugin has in place of those. */
export const FEDERATION_MANIFEST_FILE = 'mf-manifest.json';
export const PLACEMENT_FILE = 'afiya.json';

/** Where the source map of a file under `web/` is kept, out of browsers' reach. */
export function mapOf(script: string): string {
  return `${script.replace(/^web\//, 'maps/')}.map`;
}

/** The global under which a remote's entry script leaves its container. */
export function containerName(remote: string): string {
  return `afiya_${remote.replaceAll('-', '_')}`;
}

/** The global that holds the hashes of a remote's chunks. Publishing writes it atop the entry. */
export function chunkHashesName(remote: string): string {
  return `${containerName(remote)}__hashes`;
}

/** The variable in which a server container is given the URL of its release's `web/` folder. */
export const WEB_URL_NAME = 'afiyaWebUrl';

/** The variable in which a server container is told its language. */
export const LOCALE_NAME = 'afiyaLocale';

/** The global that holds a remote's messages, on a page that is not in English. */
export function messagesName(remote: string): string {
  return `${containerName(remote)}__messages`;
}

/** Where the messages of a script under `web/` are. The entry's are those that every page needs. */
export function messagesFile(locale: string, script: string): string {
  return script.replace(/^web\//, `web/${locale}/`);
}
