import { Button, Dialog, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Form, Submit } from './form';
import type { FormState } from './use-form';

interface Props {
  title: string;
  form: Omit<FormState, 'field'>;
  confirm: string;
  keep: string;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ title, form, confirm, keep, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form state={form}>
        {children}
        <Row>
          <Submit state={form} variant="danger">
            {confirm}
          </Submit>
          <Button variant="secondary" onClick={onClose} data-autofocus>
            {keep}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
