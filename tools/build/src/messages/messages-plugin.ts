import type { Messages } from '@afiya/contracts/i18n/format-message';
import { LOCALES, type Locale } from '@afiya/contracts/i18n/locale';
import {
  LOCALE_NAME,
  messagesFile,
  messagesName,
  SERVER_CONTAINER,
  WEB_ENTRY,
} from '@afiya/contracts/releases/layout';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import webpack, {
  type Chunk,
  type Compilation,
  type Module,
  type WebpackPluginFunction,
} from 'webpack';
import { catalogFileOf, compileCatalog } from '../../messages/catalog.js';
import { COMMON_CHUNK, EVERY_PAGE_CHUNK } from '../remote/exposed-modules';
import type { RemoteBuild } from '../remote/remote-build';
import { indexScript } from './index-script';
import { messagesIn, surveyMessages } from './message-survey';

const NAME = 'Messages';

const STAGE = webpack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;

/** The languages besides English that a remote has a PO file for. */
export function remoteLocales(folder: string): Locale[] {
  return LOCALES.filter((locale) => locale !== 'en' && existsSync(ownCatalog(folder, locale)));
}

const ownCatalog = (folder: string, locale: Locale): string =>
  join(folder, `src/locales/${locale}.po`);

/** Finds modules' translations: the remote's own first, then those of the package that a module is in. */
function translationsFor(
  compilation: Compilation,
  folder: string,
  locale: Locale,
): (modules: Iterable<Module>) => Messages {
  const catalogs = new Map<string, Messages>();
  function read(file: string | undefined): Messages {
    if (!file) return {};
    compilation.fileDependencies.add(file);
    try {
      if (!catalogs.has(file))
        catalogs.set(file, compileCatalog(readFileSync(file, 'utf8'), file)[locale] ?? {});
    } catch (error) {
      catalogs.set(file, {});
      compilation.errors.push(new webpack.WebpackError((error as Error).message));
    }
    return catalogs.get(file) ?? {};
  }

  const own = read(ownCatalog(folder, locale));
  return (modules) =>
    Object.fromEntries(
      messagesIn(modules)
        .map(
          ([message, file]) =>
            [message, own[message] ?? read(catalogFileOf(file, locale))[message]] as const,
        )
        .filter(([, tokens]) => Array.isArray(tokens))
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
}

/** A container gets every message, and the shell says which language each copy of it is for. */
function addToContainer(compilation: Compilation, folder: string): void {
  const catalogs = remoteLocales(folder).map((locale) => {
    const messages = translationsFor(compilation, folder, locale)(compilation.modules);
    return [locale, { locale, messages }] as const;
  });
  const line = `const AFIYA_CATALOG = ${JSON.stringify(Object.fromEntries(catalogs))}[typeof ${LOCALE_NAME} === "string" && ${LOCALE_NAME}];`;
  compilation.updateAsset(
    basename(SERVER_CONTAINER),
    (source) => new webpack.sources.ConcatSource(line, source),
  );
}

/** A browser gets an index with what every page needs, and a small script beside each other chunk. */
function emitScripts(compilation: Compilation, { folder, manifest, mode }: RemoteBuild): void {
  const name = `self.${messagesName(manifest.remote)}`;
  // Minifying would change the files whose hashes the index holds.
  const emit = (file: string, code: string): void =>
    compilation.emitAsset(file.replace('web/', ''), new webpack.sources.RawSource(code), {
      minimized: true,
    });

  for (const locale of remoteLocales(folder)) {
    const translate = translationsFor(compilation, folder, locale);
    const modulesOf = (chunk: Chunk) => compilation.chunkGraph.getChunkModules(chunk);
    const chunks = [...compilation.chunks];
    const inIndex = ({ name: chunk }: Chunk): boolean =>
      mode === 'development' || chunk === EVERY_PAGE_CHUNK || chunk === COMMON_CHUNK;
    const messages = translate(chunks.filter(inIndex).flatMap(modulesOf));

    const hashes: Record<string, string> = {};
    for (const chunk of chunks) {
      const own = Object.entries(translate(modulesOf(chunk))).filter(([id]) => !messages[id]);
      if (own.length === 0) continue;
      const code = `Object.assign(${name}.messages,${JSON.stringify(Object.fromEntries(own))})`;
      hashes[`${chunk.id}`] = createHash('sha256').update(code).digest('base64');
      emit(messagesFile(locale, `web/${chunk.id}.js`), code);
    }
    emit(messagesFile(locale, WEB_ENTRY), indexScript(name, { locale, messages }, hashes));
  }
}

/** Makes a chunk wait for its messages, so that even a constant of a module can be translated. */
class AwaitMessages extends webpack.RuntimeModule {
  constructor(private readonly remote: string) {
    super('await messages', webpack.RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    return `${webpack.RuntimeGlobals.ensureChunkHandlers}.messages = (id, all) => all.push(self.${messagesName(this.remote)}?.load(id));`;
  }
}

/** Compiles a remote's PO files into its scripts. */
export function messagesPlugin(build: RemoteBuild, side: 'web' | 'node'): WebpackPluginFunction {
  const { remote } = build.manifest;
  return (compiler) => {
    surveyMessages(compiler);
    if (side === 'web')
      new webpack.DefinePlugin({ AFIYA_CATALOG: `self.${messagesName(remote)}` }).apply(compiler);

    compiler.hooks.thisCompilation.tap(NAME, (compilation) => {
      if (remoteLocales(build.folder).length === 0) return;
      compilation.hooks.processAssets.tap({ name: NAME, stage: STAGE }, () =>
        side === 'web'
          ? emitScripts(compilation, build)
          : addToContainer(compilation, build.folder),
      );
      compilation.hooks.runtimeRequirementInTree
        .for(webpack.RuntimeGlobals.ensureChunkHandlers)
        .tap(NAME, (chunk) => {
          if (side === 'web') compilation.addRuntimeModule(chunk, new AwaitMessages(remote));
        });
    });
  };
}
