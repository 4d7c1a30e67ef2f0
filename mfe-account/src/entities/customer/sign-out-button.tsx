import { useHost } from '@afiya/platform';
import { Button, t } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { clearFormDrafts } from '../../shared/forms/form-drafts';

export function SignOutButton(): ReactNode {
  const { session, store, toast } = useHost();
  const [busy, setBusy] = useState(false);

  async function signOut(): Promise<void> {
    setBusy(true);
    try {
      await session.signOut();
      clearFormDrafts(store);
      toast.show({ message: t('You are signed out') });
    } catch {
      toast.show({
        type: 'danger',
        message: t('You are still signed in. Check your connection and try again'),
      });
    }
    setBusy(false);
  }

  return (
    <Button variant="secondary" block busy={busy} onClick={signOut}>
      {t('Sign out')}
    </Button>
  );
}
