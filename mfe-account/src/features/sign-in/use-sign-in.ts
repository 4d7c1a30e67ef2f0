import type { Endpoint, EndpointInput } from '@afiya/contracts/common/endpoint';
import { useHost } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { useNavigate, useSearchParams } from 'react-router';
import { clearLinkRequest } from './link-request';
import { ACCOUNT_HOME, returnPath } from './return-path';
import { forgetTypedEmail } from './typed-email';

type SignIn = <E extends Endpoint>(
  endpoint: E,
  input: EndpointInput<E>,
  returnTo?: string | null,
  attempt?: string,
) => Promise<void>;

/**
 * Signs in through any endpoint, shows a toast and navigates on. The current page is replaced in
 * the history, since its URL may hold a secret.
 */
export function useSignIn(): SignIn {
  const { session, store, toast } = useHost();
  const navigate = useNavigate();
  const [search] = useSearchParams();

  return async (endpoint, input, returnTo, attempt) => {
    const { message, needs_password } = await session.signIn(endpoint, input, { attempt });
    clearLinkRequest();
    forgetTypedEmail(store);
    const next = returnPath(returnTo ?? search.get('return_to'));
    // The profile makes this offer itself.
    const offer =
      needs_password && next !== ACCOUNT_HOME
        ? { label: t('Set a password'), to: ACCOUNT_HOME }
        : undefined;
    toast.show({ type: 'success', message: String(message), link: offer });
    await navigate(next, { replace: true });
  };
}
