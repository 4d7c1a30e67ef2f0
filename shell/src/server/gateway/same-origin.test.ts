import { isForeignWrite } from './same-origin';

test.each([
  ['POST', { origin: 'https://shop.example.com' }, false],
  ['POST', { origin: 'https://www.example.com', host: 'www.example.com' }, false],
  ['POST', {}, false],
  ['GET', { origin: 'https://other.invalid' }, false],
  ['POST', { origin: 'https://other.invalid', host: 'shop.example.com' }, true],
  ['DELETE', { origin: 'https://shop.example.com.other.invalid' }, true],
  ['PUT', { origin: 'http://shop.example.com', host: 'shop.example.com' }, true],
  ['POST', { origin: 'null' }, true],
  ['POST', { 'sec-fetch-site': 'cross-site' }, true],
])('%s with %j is foreign: %s', (method, headers, expected) => {
  expect(isForeignWrite(method, headers, 'https://shop.example.com')).toBe(expected);
});
