const DEADLINE_MS = 60_000;

export interface ShopClient {
  readonly origin: string;
  /** The answer of a GET that succeeded. Any other is an error that says what to do. */
  get(path: string): Promise<Response>;
}

function refusalOf(origin: string, status: number): string {
  if (status === 401 || status === 403) {
    return `${origin} shows its releases only to its teams. Set AFIYA_DEPLOY_TOKEN to a token of that shop.`;
  }
  if (status === 404) return `${origin} hands out no kit. It is not an Afiya shop, or is too old.`;
  if (status < 400) return `${origin} redirects. Use the address at which shoppers end up.`;
  return `${origin} answered ${status}.`;
}

export function shopClient(address: string, env = process.env): ShopClient {
  if (!URL.canParse(address) || !/^https?:\/\//i.test(address)) {
    throw new Error(`"${address}" is not a shop's address, such as https://shop.example.com.`);
  }
  const { origin } = new URL(address);
  const token = (env.AFIYA_DEPLOY_TOKEN || env.AFIYA_OPERATOR_TOKEN)?.trim();

  const send = (path: string, headers: Record<string, string> = {}): Promise<Response> =>
    fetch(origin + path, {
      headers,
      redirect: 'manual',
      signal: AbortSignal.timeout(DEADLINE_MS),
    }).catch((error: Error) => {
      throw new Error(`No shop answers at ${origin}: ${((error.cause ?? error) as Error).message}`);
    });

  return {
    origin,
    async get(path) {
      // A shop in test mode asks for no token, and is then not sent one that may be another shop's.
      let answer = await send(path);
      if (answer.status === 401 && token)
        answer = await send(path, { authorization: `Bearer ${token}` });
      if (!answer.ok) throw new Error(refusalOf(origin, answer.status));
      return answer;
    },
  };
}
