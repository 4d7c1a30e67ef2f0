import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as cartEvents from '@afiya/contracts/cart-checkout/events';
import * as catalogSlots from '@afiya/contracts/catalog/slots';
import * as makers from '@afiya/contracts/common/channels';
import { describeChannels } from '@afiya/contracts/releases/describe-channel';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import { TYPES_FOLDER, writeTypes } from './write-types';

const listed = (definitions: unknown[]) =>
  Object.entries(describeChannels(definitions)).map(([name, channel]) => ({
    name,
    used_by: [],
    ...channel,
  })) as any[];

let project: string;
const folder = () => join(project, TYPES_FOLDER);

/** The generated modules are also plain JavaScript. */
function exportsOf(file: string): Record<string, unknown> {
  const source = readFileSync(join(folder(), file), 'utf8');
  const body = source.replace(/^import .*/m, '').replace(/^export const /gm, 'exported.');
  const exported = {};
  new Function('exported', ...Object.keys(makers), body)(exported, ...Object.values(makers));
  return exported;
}

beforeEach(() => void (project = mkdtempSync(join(tmpdir(), 'afiya-project-'))));
afterEach(() => rmSync(project, { recursive: true }));

test("the written channels describe themselves exactly as their owners' do", async () => {
  const odd = makers.defineEvent({
    name: 'odd:"quoted"\n',
    owner: 'odd',
    schema: (z) => z.object({ 'a "b" */': z.optional(z.literal(['x', '`${y}`'])) }),
  });
  const real = [
    odd,
    sessionSlice,
    settingsSlice,
    ...Object.values({ ...cartEvents, ...catalogSlots }),
  ];

  const { files, skipped } = await writeTypes(project, listed(real));

  expect([files.length, skipped]).toEqual([4, []]);
  const written = readdirSync(folder()).flatMap((file) => Object.values(exportsOf(file)));
  expect(describeChannels(written)).toEqual(describeChannels(real));
  expect(Object.keys(exportsOf('cart-checkout.ts'))).toContain('cartItemAdded');
});

test('what cannot be typed is named, and a team that has gone loses its file', async () => {
  await writeTypes(project, listed([sessionSlice]));
  writeFileSync(join(folder(), 'notes.ts'), '');
  const vague = { name: 'odd:seen', kind: 'event', owner: 'odd', schema: {}, used_by: [] } as any;

  expect(await writeTypes(project, [vague])).toEqual({
    files: [],
    skipped: ['odd:seen: its schema has a part of no fixed type'],
  });
  expect(readdirSync(folder())).toEqual(['notes.ts']);
});

test("a file of the team's own is never overwritten", async () => {
  await writeTypes(project, []);
  writeFileSync(join(folder(), 'shell.ts'), 'ours');
  await expect(writeTypes(project, listed([sessionSlice]))).rejects.toThrow('is your own file');
});
