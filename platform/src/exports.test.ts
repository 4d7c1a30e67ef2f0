import * as platform from '.';

// Released remotes import these at run time. Add to the list; never take from it.
test('the platform still has every export that it has ever had', () => {
  expect(Object.keys(platform).sort()).toEqual([
    'ApiError',
    'Frame',
    'PageTitle',
    'Slot',
    'isRefusal',
    'notFound',
    'privateSlice',
    'useBusEvent',
    'useCustomer',
    'useHost',
    'useSettings',
    'useSlice',
  ]);
});
