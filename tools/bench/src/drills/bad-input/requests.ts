import type { Random } from '../seeded-random';
import type { Operation } from './openapi';
import { validValue, withInvalidPart, type Known } from './field-values';

export interface BadRequest {
  path: string;
  headers: Record<string, string>;
  body?: string;
}

const BROKEN_ESCAPES = ['%', '%zz', '%c0%af', '%ed%a0%80', '%ff', '%2f', '%252f'];
const FILES = [
  '',
  'PK\x03\x04',
  '\x89PNG\r\n',
  'GIF89a',
  '<svg',
  'SKU,Stock\n"a',
  'Handle,Title\n\0,\0',
  '{"a":',
];
const ODD_HEADERS = Object.entries({
  'content-type': [
    'text/plain',
    'application/json; charset=utf-16',
    'multipart/form-data',
    ';',
    'application/x-www-form-urlencoded',
  ],
  authorization: ['Bearer', 'Bearer \xff', 'Basic !', `Bearer ${'a'.repeat(5000)}`],
  cookie: ['token=%', 'token=%00; cart_uuid=%0d%0a', '=;=;', 'a'.repeat(20_000)],
  'content-encoding': ['gzip', 'unknown'],
  'accept-encoding': ['*;q=x', ';;'],
  'if-none-match': ['"', '*'],
  range: ['bytes=9-1', 'bytes=-'],
  origin: ['null', '%'],
  'x-request-id': ['\xff', 'a'.repeat(3000)],
  'x-forwarded-for': [',,', '%'],
  'stripe-signature': ['t=x,v1=', ','],
});

function escaped(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  // Through bytes, since half a surrogate pair cannot be escaped.
  return encodeURIComponent(Buffer.from(text).toString());
}

const entriesOf = (value: unknown): [string, unknown][] => Object.entries(value ?? {});

/** A request that the operation would accept, with one or two parts of it then spoilt. */
export function badRequest(operation: Operation, known: Known, random: Random): BadRequest {
  const schemas = { params: operation.params, query: operation.query, body: operation.body ?? {} };
  const parts = {
    params: validValue(schemas.params, '', known, random),
    query: validValue(schemas.query, '', known, random),
    body: operation.body && validValue(operation.body, '', known, random),
  };
  const places = (['params', 'query', 'body', 'body', 'body'] as const).filter((place) =>
    place === 'body' ? operation.body : entriesOf(schemas[place].properties).length > 0,
  );
  const inTransport = places.length === 0 || random.oneIn(7);
  for (let left = inTransport ? 0 : random.pick([1, 1, 1, 2]); left > 0; left -= 1) {
    const place = random.pick(places);
    parts[place] = withInvalidPart(parts[place], schemas[place], random);
  }

  const params = new Map(entriesOf(parts.params));
  const path = operation.path.replace(/{(\w+)}/g, (_, name: string) => escaped(params.get(name)));
  const query = entriesOf(parts.query)
    .slice(0, 50)
    .map(([key, value]) => `${escaped(key)}=${escaped(value)}`)
    .join('&');
  const { contentType, method } = operation;
  const request: BadRequest = {
    path: `${path}?${query}`,
    headers: contentType ? { 'content-type': contentType } : {},
    body: contentType && !operation.body ? random.pick(FILES) : JSON.stringify(parts.body),
  };
  if (!inTransport) return request;

  const [header, values] = random.pick(ODD_HEADERS);
  const json = request.body ?? '{}';
  const bodies = [
    json.slice(0, random.below(json.length + 1)),
    '['.repeat(30_000),
    '{"__proto__":{"a":1}}',
    json.replace(/\d+/, '1e999'),
    ' '.repeat(1_100_000),
  ];
  return {
    ...request,
    ...random.pick<Partial<BadRequest>>([
      { headers: { ...request.headers, [header]: random.pick(values) } },
      { path: `${path}${random.pick(BROKEN_ESCAPES)}` },
      { path: `${path}?${query}&${query}&a[b]=${random.pick(BROKEN_ESCAPES)}` },
      ...(method === 'GET' ? [] : [{ body: random.pick(bodies) }]),
    ]),
  };
}
