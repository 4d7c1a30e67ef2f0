import { trialPages } from './trial-pages';

const route = (path: string, access = 'public', slots: string[] = []) => ({ path, access, slots });

test('a trial renders the pages without a parameter that could show the release', () => {
  const candidate: any = {
    routes: [route('/points', 'customer'), route('/points/:id'), route('/help/*')],
    fills: [{ slot: 'cart.summary' }],
  };
  const other: any = {
    routes: [
      route('/about'),
      route('/cart', 'public', ['cart.summary']),
      route('/order/:id', 'public', ['cart.summary']),
    ],
  };
  expect(trialPages(candidate, [other])).toEqual([
    { path: '/', access: 'public' },
    { path: '/points', access: 'customer' },
    { path: '/help/', access: 'public' },
    { path: '/cart', access: 'public' },
  ]);
});
