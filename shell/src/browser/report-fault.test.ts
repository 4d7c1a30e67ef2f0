import { ApiError } from '@afiya/platform';
import { jest } from '@jest/globals';
import { faultReporter } from './report-fault';

const snapshot: any = [{ remote: 'points', release: 'r1', routes: [{ path: '/points/:card' }] }];

function openTab() {
  const sent: any[] = [];
  jest.spyOn(console, 'error').mockImplementation(() => {});
  navigator.sendBeacon = (_, body) => sent.push(JSON.parse(body as string)) > 0;
  return { sent, report: faultReporter(snapshot, () => ({ pathname: '/points/4417' })) };
}

test("a release's uncaught errors and rejections are sent with the route's pattern, and no other's", () => {
  const { sent } = openTab();
  const place = { filename: '/releases/points/r1/web/1.js', lineno: 1, colno: 9 };
  dispatchEvent(new ErrorEvent('error', { error: 'A plain text', ...place }));
  dispatchEvent(new ErrorEvent('error', { error: new Error("An extension's") }));
  const reason = { message: 'Rejected', stack: 'at /releases/points/r1/web/2.js:1:1' };
  dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason }));

  expect(sent).toEqual([
    { message: 'A plain text', stack: `${place.filename}:1:9`, route: '/points/:card' },
    { ...reason, route: '/points/:card' },
  ]);
});

test('a tab sends 5 of one message and 20 in all, and no failure of the API', () => {
  const { sent, report } = openTab();
  report(new ApiError(500, { code: 'failed', message: 'The API failed' }), 'points');
  for (let at = 0; at < 30; at += 1) report(new Error('Again'), 'points');
  expect(sent).toHaveLength(5);
  expect(sent[0]).toMatchObject({ message: 'Again', release: 'r1' });
  for (let at = 0; at < 30; at += 1) report(new Error(`Error ${at}`), 'points');
  expect(sent).toHaveLength(20);
});
