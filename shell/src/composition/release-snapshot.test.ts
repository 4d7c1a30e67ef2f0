import { snapshotForTab } from './release-snapshot';

const page = (path: string) => ({ path, access: 'public', layout: 'default' });
const screen = (path: string) => ({ path, access: 'staff', layout: 'none' });
const fills = (...slots: string[]) => slots.map((slot) => ({ slot }));

const snapshot: any = [
  { remote: 'office', routes: [screen('/admin')], fills: fills('office.frame') },
  {
    remote: 'points',
    routes: [page('/points'), screen('/admin/points')],
    fills: fills('office.menu', 'cart.drawer'),
  },
];

const seenFrom = (route: any) =>
  snapshotForTab(snapshot, route).map(({ remote, routes, fills }) => [
    remote,
    ...routes.map(({ path }) => path),
    ...fills.map(({ slot }) => slot),
  ]);

test("a shopper's tab learns nothing of staff screens or their slots", () => {
  const expected = [['points', '/points', 'cart.drawer']];
  expect(seenFrom({ ...page('/points'), remote: 'points' })).toEqual(expected);
  expect(seenFrom(undefined)).toEqual(expected);
});

test("a staff screen's tab has every team's screens and fills, and no page of the shop", () => {
  expect(seenFrom({ ...screen('/admin/points'), remote: 'points' })).toEqual([
    ['office', '/admin', 'office.frame'],
    ['points', '/admin/points', 'office.menu', 'cart.drawer'],
  ]);
});
