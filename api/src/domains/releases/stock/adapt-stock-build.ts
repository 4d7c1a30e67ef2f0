import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { RELEASE_FORMAT, type ReleaseDescription } from '@afiya/contracts/releases/description';
import {
  containerName,
  DESCRIPTION_FILE,
  FEDERATION_MANIFEST_FILE,
  PLACEMENT_FILE,
  SERVER_CONTAINER,
  WEB_ENTRY,
} from '@afiya/contracts/releases/layout';
import { invalidRelease, readJsonFile } from '../publishing/read-json-file';
import { serverAdapter, webAdapter, type AdapterSettings } from './adapter-source';
import { chunkGlobalsIn } from './chunk-globals';
import {
  federationManifestSchema,
  placementSchema,
  type FederationManifest,
} from './stock-schemas';

type Files = ReadonlyMap<string, Buffer>;

/** Where the stock build's own files go, so that none can have the name of one of ours. */
const FOLDER = 'stock';
const PAGE_HEIGHT = '100vh';
const FILL_HEIGHT = '48px';

/** What builds leave beside their code: a page of their own, types, statistics, compressed copies. */
const NOT_SERVED = /^(afiya\.json|mf-stats\.json|@mf-types.*|.*\.(html|br|gz))$/;
/** The libraries of which a remote must use the shell's copy, if it shares them at all. */
const FROM_THE_SHELL = ['react', 'react-dom', 'react-router'];
const GLOBAL_TYPES = ['var', 'global', 'window', 'self', 'this', 'assign', 'umd'];

const published = (file: string): string => `web/${FOLDER}/${file}`;

function fileOf(files: Files, name: string): Buffer {
  const content = files.get(name);
  if (!content) throw invalidRelease(`This Module Federation build has no ${name}`);
  return content;
}

function refuseUnusable({
  metaData: { publicPath, remoteEntry },
  shared,
}: FederationManifest): void {
  if (publicPath !== 'auto') {
    throw invalidRelease(
      `Its files would be fetched from ${publicPath ?? 'elsewhere'}. Build it with output.publicPath set to "auto"`,
    );
  }
  if (![...GLOBAL_TYPES, 'module'].includes(remoteEntry.type))
    throw invalidRelease(
      `A browser cannot load a container of the library type ${remoteEntry.type}`,
    );
  if (!shared.some(({ name }) => name === 'react'))
    throw invalidRelease('It must use the shop\'s React. Add react to "shared", as a singleton');
}

function exposedAs(
  name: string,
  { exposes }: FederationManifest,
): { key: string; files: string[] } {
  const found = exposes.find((each) => each.name === name.replace(/^\.\//, ''));
  if (!found) {
    const known = exposes.map((each) => each.name).join(', ') || 'nothing';
    throw invalidRelease(`${PLACEMENT_FILE} names ${name}, but the build exposes ${known}`);
  }
  const { js, css } = found.assets;
  return { key: found.path ?? `./${found.name}`, files: [...js.sync, ...css.sync] };
}

/** Turns a build of the stock Module Federation plugin, with its `afiya.json`, into one of ours. */
export function adaptStockBuild(files: Files): Files {
  const placement = readJsonFile(PLACEMENT_FILE, fileOf(files, PLACEMENT_FILE), placementSchema);
  const manifest = readJsonFile(
    FEDERATION_MANIFEST_FILE,
    fileOf(files, FEDERATION_MANIFEST_FILE),
    federationManifestSchema,
  );
  refuseUnusable(manifest);

  const { remoteEntry, globalName } = manifest.metaData;
  const entry = posix.join(remoteEntry.path, remoteEntry.name);
  const isModule = remoteEntry.type === 'module';
  const hash = createHash('sha256').update(fileOf(files, entry)).digest('base64');
  const settings: AdapterSettings = {
    entry: {
      file: `${FOLDER}/${entry}`,
      integrity: `sha256-${hash}`,
      global: isModule ? undefined : globalName,
    },
    chunkGlobals: chunkGlobalsIn(files),
    modules: {},
  };
  const needed: Record<string, string[]> = {};

  function place(name: string, use: { module: string; height?: number; title?: string }): string {
    const exposed = exposedAs(use.module, manifest);
    for (const file of exposed.files) fileOf(files, file);
    const usual = use.title === undefined ? FILL_HEIGHT : PAGE_HEIGHT;
    const height = use.height === undefined ? usual : `${use.height}px`;
    settings.modules[name] = { exposed: exposed.key, height, title: use.title };
    needed[name] = [entry, ...exposed.files].map(published);
    return name;
  }

  const { remote } = placement;
  const routes = placement.routes.map(({ id, path, layout, access, title = remote, ...use }) => {
    const module = place(`./routes/${id}`, { ...use, title });
    return { id, path, layout, access, module, slots: [] };
  });
  const fills = placement.fills.map(({ slot, order, ...use }, at) => {
    return { slot, order, module: place(`./fills/${at}`, use) };
  });
  const ranges = manifest.shared.flatMap(({ name, requiredVersion: range }) =>
    FROM_THE_SHELL.includes(name) && typeof range === 'string' ? [[name, range] as const] : [],
  );
  const description: ReleaseDescription = {
    format: RELEASE_FORMAT,
    remote,
    requires: Object.fromEntries(ranges),
    imports: {},
    routes,
    fills,
    forwards: [],
    channels: {},
    // Nothing but the adapter is fetched before the page has hydrated.
    modules: Object.fromEntries(Object.keys(needed).map((name) => [name, []])),
    stock: { isModule, modules: needed },
  };

  return new Map([
    ...[...files]
      .filter(([path]) => !NOT_SERVED.test(path))
      .map(([path, content]) => [published(path), content] as const),
    [DESCRIPTION_FILE, Buffer.from(JSON.stringify(description))],
    [WEB_ENTRY, Buffer.from(webAdapter(containerName(remote), settings))],
    [SERVER_CONTAINER, Buffer.from(serverAdapter(settings))],
  ]);
}
