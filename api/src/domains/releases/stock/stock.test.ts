import { randomBytes } from 'node:crypto';
import { openReleaseDriver } from '../testing/release-driver';

let driver;
beforeAll(async () => void (driver = await openReleaseDriver()));
afterAll(() => driver.close());

const assets = (...sync: string[]) => ({ js: { sync }, css: { sync: [] } });

function stockBuild(change: (parts: any) => void = () => {}) {
  const parts = {
    placement: { remote: 'quiz', routes: [{ id: 'home', path: '/quiz', module: './Quiz' }] },
    manifest: {
      metaData: {
        globalName: 'quiz',
        publicPath: 'auto',
        remoteEntry: { name: 'remoteEntry.js', path: '', type: 'global' },
      },
      shared: [{ name: 'react', requiredVersion: '^19.0.0' }, { name: 'dayjs' }],
      exposes: [{ name: 'Quiz', path: './Quiz', assets: assets('js/lib~quiz.js') }],
    },
    files: { 'remoteEntry.js': 'entry()', 'js/lib~quiz.js': 'quiz()', 'index.html': '<p>' },
  };
  change(parts);
  return {
    'afiya.json': JSON.stringify(parts.placement),
    ...(parts.manifest && { 'mf-manifest.json': JSON.stringify(parts.manifest) }),
    ...parts.files,
  };
}

async function problemsOf(change) {
  const { release } = (await driver.upload(stockBuild(change))).body;
  return (await driver.act(`/quiz/${release}/check`)).body.problems;
}

test('a stock build becomes a release that needs the React it was built for', async () => {
  const { release } = (await driver.upload(stockBuild())).body;
  expect((await driver.act(`/quiz/${release}/promote`)).status).toBe(200);

  const { remotes } = (await driver.shop.request('GET', '/internal/releases/registry')).body;
  expect(remotes[0].live.description).toMatchObject({ routes: [{ path: '/quiz' }] });
  expect(remotes[0].live.description.requires).toEqual({ react: '^19.0.0' });
  const status = async (file: string) =>
    (await driver.shop.request('GET', `/releases/quiz/${release}/web/stock/${file}`)).status;
  expect([await status('js/lib~quiz.js'), await status('index.html')]).toEqual([200, 404]);
});

test.each([
  [(p) => delete p.manifest, 'has no mf-manifest.json'],
  [(p) => delete p.files['remoteEntry.js'], 'has no remoteEntry.js'],
  [(p) => delete p.files['js/lib~quiz.js'], 'has no js/lib~quiz.js'],
  [(p) => (p.placement.routes[0].path = 'quiz'), 'afiya.json is not valid: routes.0.path'],
  [(p) => (p.placement.routes[0].module = 'Quizz'), 'names Quizz, but the build exposes Quiz'],
  [(p) => (p.manifest.metaData.publicPath = '/'), 'output.publicPath set to "auto"'],
  [(p) => (p.manifest.metaData.remoteEntry.type = 'commonjs-module'), 'type commonjs-module'],
  [(p) => (p.manifest.shared = []), 'Add react to "shared"'],
])('a stock build that could not run is refused: %#', async (change, message) => {
  const { status, body } = await driver.upload(stockBuild(change));
  expect([status, body.message]).toEqual([422, expect.stringContaining(message)]);
});

test('its scripts must parse, unless they are ES modules, and have a size budget', async () => {
  const exporting = (p) => (p.files['remoteEntry.js'] = 'export const get = 1');
  expect(await problemsOf(exporting)).toEqual([expect.stringContaining('remoteEntry.js fails')]);
  expect(
    await problemsOf((p) => exporting(p) && (p.manifest.metaData.remoteEntry.type = 'module')),
  ).toEqual([]);

  const large = (p) => (p.files['js/lib~quiz.js'] = `"${randomBytes(160_000).toString('hex')}"`);
  expect(await problemsOf(large)).toEqual([expect.stringContaining('the budget is 150.0 kB')]);
});
