import { actionCookies } from './action-cookies';

const declared = [
  { name: 'tier', days: 1 },
  { name: 'seen', days: 2 },
];

test('an action reads what it has set, and only changes are sent', () => {
  const cookies = actionCookies({ seen: '1', other: 'a' }, declared);
  cookies.set('tier', 'gold');
  cookies.set('seen', '1');
  expect(cookies.current).toEqual({ tier: 'gold', seen: '1', other: 'a' });
  expect(cookies.changes()).toEqual([{ name: 'tier', days: 1, value: 'gold' }]);
});

test.each([
  ['afiya_token', 'a', /not listed in the manifest/],
  ['tier', 'é'.repeat(400), /longer than 2000 bytes/],
])('setting %s is refused', (name, value, cause) => {
  expect(() => actionCookies({}, declared).set(name, value)).toThrow(cause);
});
