import type { ReactNode } from 'react';
import { SecretDialog } from '../../shared/secret-dialog';

export function RecoveryCodesDialog({
  codes,
  onClose,
}: {
  codes: string[];
  onClose(): void;
}): ReactNode {
  return (
    <SecretDialog
      title="Your recovery codes"
      secret={codes.join('\n')}
      filename="recovery-codes.txt"
      onClose={onClose}
    >
      If you lose your phone, each of these lets you in once. Keep them somewhere other than that
      phone. Any earlier ones no longer work.
    </SecretDialog>
  );
}
