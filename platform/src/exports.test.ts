import * as platform from '.';

// Released remotes import these at run time. Add to the list; never take from it.
test('the platform still has every export that it has ever had', () => {
  expect(Object.keys(platform).sort()).toEqual([
    'ApiError',
    'Form',
    'Frame',
    'PageTitle',
    'Slot',
    'isRefusal',
    'notFound',
    'privateSlice',
    'useBusEvent',
    'useCustomer',
    'useFormFeedback',
    'useHost',
    'useSettings',
    'useSlice',
  ]);
});
