import { parse } from 'acorn';
import { transform } from 'esbuild';
import { po, type GetTextTranslation } from 'gettext-parser';
import { existsSync, readdirSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { catalogFileOf, parsePo } from '../../messages/catalog.js';
import { findMessages } from './find-messages';

const SKIPPED = /^(\.|node_modules$|dist$|e2e$|testing$)|\.(test|d)\.tsx?$/;
const HEADERS = { Language: 'ar', 'Content-Type': 'text/plain; charset=utf-8' };

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !SKIPPED.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return sourcesIn(path);
      return /\.(tsx?|jsx)$/.test(path) ? path : [];
    });
}

async function messagesOf(file: string): Promise<string[]> {
  const loader = file.endsWith('.ts') ? 'ts' : 'tsx';
  const { code } = await transform(await readFile(file, 'utf8'), { loader, sourcefile: file });
  const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  return findMessages(program).map(({ message }) => message);
}

/** Keeps the translations and their comments, adds new messages, and drops those that no code has. */
async function updateCatalog(catalog: string, sources: string[]): Promise<void> {
  const before = parsePo(await readFile(catalog, 'utf8'), catalog);
  const places = new Map<string, Set<string>>();
  for (const file of sources) {
    for (const message of await messagesOf(file))
      places.set(
        message,
        (places.get(message) ?? new Set<string>()).add(relative(dirname(dirname(catalog)), file)),
      );
  }

  const entries = [...places.keys()].sort().map((msgid): GetTextTranslation => {
    const known = before.translations['']?.[msgid];
    const reference = [...(places.get(msgid) ?? [])].join('\n');
    return { msgid, msgstr: known?.msgstr ?? [''], comments: { ...known?.comments, reference } };
  });
  const translations = { '': Object.fromEntries(entries.map((entry) => [entry.msgid, entry])) };
  const headers = { ...HEADERS, ...before.headers };
  await writeFile(
    catalog,
    po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }),
  );

  const empty = entries.filter(({ msgstr }) => !msgstr[0]).length;
  console.log(`${relative('.', catalog)}: ${entries.length} messages, ${empty} to translate`);
}

/** Brings each PO file under a folder in line with its code. A remote that has none gets one. */
export async function extractMessages(folder: string): Promise<void> {
  const own = join(folder, 'src/locales/ar.po');
  if (existsSync(join(folder, 'src/manifest.ts')) && !existsSync(own)) {
    await mkdir(dirname(own), { recursive: true });
    await writeFile(own, '');
  }

  const byCatalog = new Map<string, string[]>();
  for (const file of sourcesIn(folder)) {
    const catalog = catalogFileOf(file);
    if (catalog) byCatalog.set(catalog, [...(byCatalog.get(catalog) ?? []), file]);
  }
  for (const [catalog, sources] of byCatalog) await updateCatalog(catalog, sources);
}
