import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyKit } from './apply-kit';
import type { KitSource } from './kit-source';

/** Each file's content is its name. */
function kitOf(platform: string, react: string): KitSource {
  const packed = (name: string, hash: string) => {
    const file = `afiya-${name}-${hash}.tgz`;
    const integrity = `sha512-${createHash('sha512').update(file).digest('base64')}`;
    return { name: `@afiya/${name}`, version: '1.0.0', file, integrity };
  };
  return {
    kit: {
      version: '0.1.0',
      packages: [packed('build', 'aa'), packed('platform', platform)],
      shell: packed('shell', 'aa'),
      dependencies: { react },
      dev_dependencies: { jest: '30.0.0' },
    },
    read: async (file) => Buffer.from(file),
  };
}

let folder: string;
const state = () => ({
  files: readdirSync(join(folder, 'kit')),
  project: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')),
});

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'afiya-project-'));
  const own = { name: 'ours', dependencies: { clsx: '^2' }, devDependencies: { react: '^18' } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(own));
  await applyKit(folder, kitOf('aa', '19.0.0'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test("an update replaces what has changed, and leaves what is the team's", async () => {
  writeFileSync(join(folder, 'kit/notes.txt'), '');
  expect(await applyKit(folder, kitOf('bb', '19.1.0'))).toEqual(['@afiya/platform']);
  expect(state()).toEqual({
    files: ['afiya-build-aa.tgz', 'afiya-platform-bb.tgz', 'notes.txt'],
    project: {
      name: 'ours',
      dependencies: { '@afiya/platform': 'file:kit/afiya-platform-bb.tgz', clsx: '^2' },
      devDependencies: {
        '@afiya/build': 'file:kit/afiya-build-aa.tgz',
        jest: '30.0.0',
        react: '19.1.0',
      },
    },
  });
});

test('a damaged download changes nothing', async () => {
  const before = state();
  const damaged = { ...kitOf('bb', '19.1.0'), read: async () => Buffer.from('cut sho') };
  await expect(applyKit(folder, damaged)).rejects.toThrow('afiya-platform-bb.tgz arrived damaged');
  expect(state()).toEqual(before);
});
