import { SECOND_FACTOR_DUE } from '@afiya/contracts/common/roles';
import { ApiError } from '@afiya/platform';
import { createPlatform } from '@afiya/platform/host';
import { loadPage } from './load-page';

/** Where a member of staff ends up: the address of a redirect, or the loader's data. */
function visit(path: string, due: string | undefined, loader: () => unknown, access = 'staff') {
  const state = { session: { customer: { is_staff: true, second_factor_due: due } } };
  const platform = createPlatform({ state, fillsOf: () => [], cookie: () => undefined } as never);
  const route = { remote: 'backoffice', path, access, loader: './loader', slots: [] };
  const modules = { load: async () => ({ loader }) };
  const request = new Request(`https://shop.example${path}`);
  return loadPage(
    route as never,
    { platform, modules, deadline: 1000 } as never,
    { request, params: {} } as never,
  ).then(
    ({ data }) => data,
    (answer: Response) => answer.headers.get('location'),
  );
}

const ASKED = '/admin/verify?return_to=%2Fadmin%2Forders';

test('while a second factor is due, the only staff page that loads is the one that asks for it', async () => {
  expect(await visit('/admin/orders', 'code', () => 'loaded')).toBe(ASKED);
  expect(await visit('/admin/verify', 'code', () => 'loaded')).toBe('loaded');
  expect(await visit('/account/profile', 'code', () => 'loaded', 'customer')).toBe('loaded');
});

test('a tab that did not know of it follows the refusal of the API', async () => {
  const refuse = () => Promise.reject(new ApiError(403, { code: SECOND_FACTOR_DUE, message: '' }));
  expect(await visit('/admin/orders', undefined, refuse)).toBe(ASKED);
});
