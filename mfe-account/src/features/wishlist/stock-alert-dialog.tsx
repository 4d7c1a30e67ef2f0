import { requestStockAlert } from '@afiya/contracts/account/wishlist';
import { useCustomer, useHost } from '@afiya/platform';
import { Bdi, Dialog, rich, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { EmailField } from '../../shared/forms/email-field';
import { Form, Submit } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';

interface Props {
  variantId: number;
  name: string;
  onClose: () => void;
}

export function StockAlertDialog({ variantId, name, onClose }: Props): ReactNode {
  const { api, toast } = useHost();
  const customer = useCustomer();
  const form = useForm<{ email: string }>(async ({ email }) => {
    const { message } = await api.call(
      requestStockAlert,
      { body: { email, product_variant_id: variantId } },
      { attempt: `stock alert ${variantId}` },
    );
    onClose();
    toast.show({ type: 'success', message });
  });

  return (
    <Dialog title={t('Hear when it is back')} onClose={onClose}>
      <Form state={form}>
        <Text tone="muted">
          {rich('We will send one email when {name} is in stock again, and nothing else.', {
            name: <Bdi>{name}</Bdi>,
          })}
        </Text>
        <EmailField {...form.field('email')} defaultValue={customer?.email} data-autofocus />
        <Submit state={form} block>
          {t('Notify me')}
        </Submit>
      </Form>
    </Dialog>
  );
}
