import { chunkGlobalsIn } from './chunk-globals';

const globalsIn = (files: Record<string, string>) =>
  chunkGlobalsIn(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));

test.each([
  ['(self.webpackChunkapp=self.webpackChunkapp||[]).push([[7],{}])', 'webpackChunkapp'],
  ['/*! MIT */\n(this["my-chunks"] = this["my-chunks"] || []).push([["a"],{}])', 'my-chunks'],
  ['"use strict";(globalThis.rspackChunk||=[]).push([[7],{}])', 'rspackChunk'],
  ['(Array.isArray(self.jsonp)?self.jsonp:self.jsonp=[]).push([[7],{}])', 'jsonp'],
  ['(Array.isArray(self["c"]) ? self["c"] : (self["c"] = [])).push([[7],{}])', 'c'],
])('a chunk names its global: %s', (chunk, name) => {
  expect(globalsIn({ '7.js': chunk, 'js/8.js': chunk })).toEqual([name]);
});

test('other scripts and files name none', () => {
  expect(
    globalsIn({
      'entry.js': '(window.dataLayer=window.dataLayer||[]).push({event:"quiz"})',
      'notes.txt': '(self.a=self.a||[]).push([[7],{}])',
    }),
  ).toEqual([]);
});
