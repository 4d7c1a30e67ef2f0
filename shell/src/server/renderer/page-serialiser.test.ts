import { jest } from '@jest/globals';
import { createPageSerialiser } from './page-serialiser';

const rest = { snapshot: [], page: undefined, fills: [], failedFills: ['a "b"'] };
const parts = [{ remote: 'cart', release: { description: { channels: {} } } }];
const contextWith = (data) => ({ matches: [{ route: { id: 'p' } }], loaderData: { p: { data } } });

function serialise(givenState, context) {
  const report = jest.fn();
  const serialiser = createPageSerialiser({ report });
  const state = serialiser.checkState(givenState, parts);
  serialiser.checkLoaderData(context);
  const json = `${serialiser.dataStart({ ...rest, state, loaderData: context.loaderData })}}}`;
  return { sent: JSON.parse(json), reported: report.mock.calls.map(([, owner]) => owner) };
}

test("each slice and the loader's result are serialised once", () => {
  const [slice, data] = [{ toJSON: jest.fn(() => 1) }, { toJSON: jest.fn(() => 2) }];
  const { sent } = serialise({ menu: slice, unknown: undefined }, contextWith(data));
  expect(sent).toEqual({ ...rest, state: { menu: 1 }, loaderData: { p: { data: 2 } } });
  expect(slice.toJSON).toHaveBeenCalledTimes(1);
  expect(data.toJSON).toHaveBeenCalledTimes(1);
});

test('what cannot be sent is left out, and reported against its owner', () => {
  const { sent, reported } = serialise({ 'cart/total': 1n, menu: [] }, contextWith(2n));
  expect(sent.state).toEqual({ menu: [] });
  expect(sent.loaderData).toEqual({ p: { problem: { status: 500 } } });
  expect(reported).toEqual(['cart', 'shell']);
});
