import { useHost } from '@afiya/platform';
import { clearAllDrafts } from '../../shared/forms/form-drafts';

export function useSignOut(): () => Promise<unknown> {
  const { session, toast } = useHost();
  return () =>
    session
      .signOut()
      .then(clearAllDrafts)
      .catch(() =>
        toast.show({ type: 'danger', message: 'You are still signed in. Please try again' }),
      );
}
