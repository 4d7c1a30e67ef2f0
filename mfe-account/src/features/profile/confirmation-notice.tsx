import { requestConfirmation } from '@afiya/contracts/account/authentication';
import { useHost } from '@afiya/platform';
import { Notice, Row, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';

export function ConfirmationNotice(): ReactNode {
  const { api, toast } = useHost();
  const form = useForm(async () =>
    toast.show({ type: 'success', ...(await api.call(requestConfirmation)) }),
  );
  return (
    <Form state={form}>
      <Notice>
        <Row spread>
          {t('Confirm your email by the link that we sent, to see your guest orders too.')}
          <Submit state={form} variant="secondary" size="sm">
            {t('Send it again')}
          </Submit>
        </Row>
      </Notice>
    </Form>
  );
}
