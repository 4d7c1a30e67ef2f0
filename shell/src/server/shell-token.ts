import { SHELL_TOKEN_HEADER } from '@afiya/contracts/releases/registry';

const token = process.env.AFIYA_SHELL_TOKEN;

/** Opens the API's calls under `/internal`, and nothing else. It never goes with a shopper's call. */
export function shellTokenFor(path: string): Record<string, string> | undefined {
  return token && path.startsWith('/internal/') ? { [SHELL_TOKEN_HEADER]: token } : undefined;
}
