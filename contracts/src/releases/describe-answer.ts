import * as z from 'zod/mini';
import type { Endpoint } from '../common/endpoint';

function takesAnything({ _zod: { def } }: z.core.$ZodTypes): boolean {
  return def.type === 'catch' || ('coerce' in def && def.coerce === true);
}

/** An endpoint's answer as JSON Schema: what the API may send, or what a caller can read. */
export function describeAnswer(
  { response }: Pick<Endpoint, 'response'>,
  side: 'sent' | 'read',
): Record<string, unknown> {
  const { $schema, ...shape } = z.toJSONSchema(response, {
    io: side === 'sent' ? 'output' : 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // An open enum, for one, reads a value that is new to it.
      if (side === 'read' && takesAnything(zodSchema))
        for (const key of Object.keys(jsonSchema)) Reflect.deleteProperty(jsonSchema, key);
    },
  });
  return shape;
}
