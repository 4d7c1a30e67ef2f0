import { isRefusal, type Host } from '@afiya/platform';
import { redirect } from 'react-router';

/**
 * For a loader's `catch`. A link to something that no longer exists redirects to its list, with a
 * toast that says why.
 */
export function redirectIfMissing(
  list: string,
  { toast }: Host,
  message: string,
): (error: unknown) => never {
  return (error) => {
    if (!isRefusal(error, 'not_found') && !isRefusal(error, 'invalid_input')) throw error;
    toast.show({ type: 'warning', message });
    throw redirect(list);
  };
}
