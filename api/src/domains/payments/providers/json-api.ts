import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { toFils } from '@afiya/contracts/common/amounts';
import { ProviderFault } from './payment-provider';

interface Call<Answer> {
  body?: object;
  headers?: Record<string, string>;
  answer: z.ZodMiniType<Answer>;
  /** Sending it twice does no harm. True of every GET. */
  repeatable?: boolean;
}

export type JsonApi = <Answer>(
  method: 'GET' | 'POST' | 'PUT',
  path: string,
  call: Call<Answer>,
) => Promise<Answer>;

/** Dirhams as a number or as text, read as fils. */
export const filsSchema = z.pipe(z.coerce.number<number | string>(), z.transform(toFils));

export function parseJson<Value>(schema: z.ZodMiniType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Tabby's and Tamara's shapes together. Tabby's may also be a bare string, which says nothing. */
const refusalSchema = z.object({
  errorType: z.nullish(z.string()),
  error: z.nullish(z.string()),
  message: z.nullish(z.string()),
  errors: z.nullish(
    z.array(
      z.partial(
        z.object({
          error_code: z.string(),
          code: z.string(),
          field: z.string(),
          message: z.string(),
        }),
      ),
    ),
  ),
});

function readRefusal(text: string): { codes: string[]; said?: string } {
  const { errorType, error, message, errors } = parseJson(refusalSchema, text) ?? {};
  const details = (errors ?? []).flatMap((each) => [each.error_code, each.code, each.field]);
  return {
    codes: [errorType, ...details].flatMap((code) => code || []),
    said: error ?? message ?? errors?.[0]?.message,
  };
}

const RETRY_AFTER_MS = 100;

/** A provider's API. One time limit covers a call and its single retry. */
export function createJsonApi(options: {
  name: string;
  baseUrl: string;
  token: string;
  timeoutMs: number;
}): JsonApi {
  return async (method, path, { body, headers, answer, repeatable = method === 'GET' }) => {
    const signal = AbortSignal.timeout(options.timeoutMs);
    const fault = (what: string, status?: number, text = '') =>
      new ProviderFault(`${options.name}: ${method} ${path} ${what}`, status, {
        ...readRefusal(text),
        body: text || undefined,
      });

    async function attempt() {
      const { status, text } = await fetch(options.baseUrl + path, {
        method,
        signal,
        redirect: 'error',
        body: body && JSON.stringify(body),
        headers: {
          authorization: `Bearer ${options.token}`,
          ...(body && { 'content-type': 'application/json' }),
          ...headers,
        },
      })
        .then(async (response) => ({ status: response.status, text: await response.text() }))
        .catch(() => {
          throw fault(signal.aborted ? 'timed out' : 'could not connect');
        });
      if (status >= 300) throw fault(`answered ${status}`, status, text);
      const parsed = parseJson(answer, text);
      if (parsed === undefined) throw fault('gave an answer that is not understood', status);
      return parsed;
    }

    return attempt().catch(async (error: ProviderFault) => {
      const mayPass = error.status === undefined || error.status === 429 || error.status >= 500;
      if (!repeatable || !mayPass || signal.aborted) throw error;
      await sleep(RETRY_AFTER_MS);
      return attempt();
    });
  };
}
