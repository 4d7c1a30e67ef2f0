import * as z from 'zod/mini';
import { schemaText } from './schema-text';

test('a schema reads as its TypeScript type', () => {
  const schema = z.object({
    items: z.array(z.object({ code: z.nullable(z.string()) })),
    place: z.optional(z.literal(['drawer', 'page'])),
    counts: z.record(z.string(), z.number()),
  });
  expect(schemaText(z.toJSONSchema(schema, { io: 'input' }) as any)).toBe(
    '{ items: Array<{ code: string | null }>; place?: "drawer" | "page"; counts: { [key: string]: number } }',
  );
});
