import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { Button, Dialog, Notice, Row, Stack, t } from '@afiya/shared-ui';
import { useId, type ReactNode } from 'react';
import type { Change } from './use-subscription-change';

export interface DialogProps {
  subscription: Subscription;
  onClose: () => void;
}

interface ChangeDialogProps {
  title: string;
  action?: string;
  isFinal?: boolean;
  change: Change;
  onSubmit: (form: HTMLFormElement) => unknown;
  onClose: () => void;
  children: ReactNode;
}

export function ChangeDialog({
  title,
  action = t('Save'),
  isFinal,
  change,
  onSubmit,
  onClose,
  children,
}: ChangeDialogProps): ReactNode {
  const formId = useId();
  const footer = (
    <Stack gap={12}>
      {change.failure && <Notice tone="danger">{change.failure}</Notice>}
      <Row>
        <Button
          type="submit"
          form={formId}
          variant={isFinal ? 'danger' : 'primary'}
          busy={change.isBusy}
        >
          {action}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          {isFinal ? t('Keep it') : t('Back')}
        </Button>
      </Row>
    </Stack>
  );
  return (
    <Dialog title={title} width={540} onClose={onClose} footer={footer}>
      <form
        id={formId}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(event.currentTarget);
        }}
      >
        <Stack>{children}</Stack>
      </form>
    </Dialog>
  );
}
