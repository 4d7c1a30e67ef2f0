import { isRefusal, type Host } from '@afiya/platform';
import { redirect } from 'react-router';

/** For a loader's `catch`: a link to something that has gone leads to its list, with a word why. */
export function orBackTo(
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
