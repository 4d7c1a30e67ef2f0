import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { fileURLToPath } from 'node:url';
import { transformSync } from '@swc/core';

export const compile = (url, sourceMaps = false) =>
  transformSync(readFileSync(fileURLToPath(url), 'utf8'), {
    swcrc: false,
    sourceMaps,
    jsc: { target: 'es2022', parser: { syntax: 'typescript' } },
  });

const maps = new Map();

/** Puts the source's lines in a stack. A file's map is made only when a stack names it. */
export const withSourceLines = (stack) =>
  stack.replace(/(file:\/\/\S+\.ts):(\d+):(\d+)/g, (_, url, line, column) => {
    if (!maps.has(url)) maps.set(url, new SourceMap(JSON.parse(compile(url, true).map)));
    const { originalLine = 0, originalColumn = 0 } = maps.get(url).findEntry(line - 1, column - 1);
    return `${fileURLToPath(url)}:${originalLine + 1}:${originalColumn + 1}`;
  });
