import { checkLink } from '@afiya/contracts/account/authentication';
import { isRefusal, type LoaderArgs } from '@afiya/platform';

export type LinkState =
  | { kind: 'usable'; token: string; purpose: string; clearsPassword: boolean }
  | { kind: 'refused'; token: string; code: string; message: string }
  | { kind: 'missing' };

/** Asks what the page's link can still do, so that no form is shown that would only be refused. */
export async function loadLinkState({ host, url, signal }: LoaderArgs): Promise<LinkState> {
  const token = url.searchParams.get('token');
  if (!token) return { kind: 'missing' };
  try {
    const { purpose, clears_password } = await host.api.call(
      checkLink,
      { body: { token } },
      { signal },
    );
    return { kind: 'usable', token, purpose, clearsPassword: clears_password };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { kind: 'refused', token, code: error.code, message: error.message };
  }
}
