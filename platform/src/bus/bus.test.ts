import { defineEvent } from '@afiya/contracts/common/channels';
import { createBus } from './bus';

const event = () =>
  defineEvent({ name: 'cart:emptied', owner: 'cart', schema: (z) => z.object({ n: z.number() }) });

function setUp() {
  const reported: [string, string][] = [];
  const busFor = createBus((error: any, owner) => reported.push([error.message, owner]));
  return { reported, busFor };
}

test("a listener hears an event through its own copy of the event's definition, until it stops", () => {
  const { busFor } = setUp();
  const heard: unknown[] = [];
  const stop = busFor('catalog').on(event(), (payload) => heard.push(payload));

  busFor('cart').emit(event(), { n: 1 });
  stop();
  busFor('cart').emit(event(), { n: 2 });

  expect(heard).toEqual([{ n: 1 }]);
});

test("a listener that throws or rejects stops no other, and is reported under its remote's name", async () => {
  const { busFor, reported } = setUp();
  const heard: unknown[] = [];
  busFor('catalog').on(event(), () => {
    throw new Error('thrown');
  });
  busFor('account').on(event(), () => Promise.reject(new Error('rejected')));
  busFor('shell').on(event(), (payload) => heard.push(payload));

  busFor('cart').emit(event(), { n: 1 });
  await new Promise((resolve) => setTimeout(resolve));

  expect(heard).toEqual([{ n: 1 }]);
  expect(reported).toEqual([
    ['thrown', 'catalog'],
    ['rejected', 'account'],
  ]);
});

test('only its owner emits an event', () => {
  expect(() => setUp().busFor('catalog').emit(event(), { n: 1 })).toThrow(
    'catalog cannot emit cart:emptied, which belongs to cart',
  );
});
