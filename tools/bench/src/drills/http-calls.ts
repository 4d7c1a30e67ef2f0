import { request, type Dispatcher } from 'undici';
import { OPERATOR_TOKEN } from './rig/afiya';

export const TIMEOUT_MS = 30_000;

export interface Answer<Body = unknown> {
  /** 0 when none came. */
  status: number;
  text: string;
  body: Body;
  location?: string;
}

export interface Sending {
  headers?: Record<string, string>;
  /** An object goes as JSON, and text as it is. */
  body?: object | string;
  dispatcher?: Dispatcher;
}

export type Call = <Body>(method: string, path: string, sending?: Sending) => Promise<Answer<Body>>;

export const failed = ({ status }: Answer): boolean => status === 0 || status >= 500;

/** One try, which follows no redirect and never throws. */
export function callsTo(origin: string): Call {
  return async <Body>(
    method: string,
    path: string,
    { headers, body, dispatcher }: Sending = {},
  ) => {
    try {
      const answer = await request(origin + path, {
        method,
        dispatcher,
        headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const text = await answer.body.text();
      const isJson = text && String(answer.headers['content-type']).includes('json');
      const location = answer.headers.location as string | undefined;
      return {
        status: answer.statusCode,
        text,
        body: (isJson ? JSON.parse(text) : {}) as Body,
        location,
      };
    } catch (error) {
      return { status: 0, text: String(error), body: {} as Body };
    }
  };
}

export const bearer = (token: string): Record<string, string> => ({
  authorization: `Bearer ${token}`,
});

export function accepted<Body>({ status, text, body }: Answer<Body>): Body {
  if (status !== 200) throw new Error(`The shop answered ${status}: ${text}`);
  return body;
}

export async function operate<Body>(
  call: Call,
  method: string,
  path: string,
  body?: object,
): Promise<Body> {
  const headers = bearer(OPERATOR_TOKEN);
  return accepted(await call<Body>(method, `/api/operator/${path}`, { body, headers }));
}
