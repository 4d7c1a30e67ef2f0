import { requestStockAlert } from '@afiya/contracts/account/wishlist';
import { useCustomer, useHost } from '@afiya/platform';
import { Dialog, Text } from '@afiya/shared-ui';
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
    <Dialog title="Hear when it is back" onClose={onClose}>
      <Form state={form}>
        <Text tone="muted">
          We will send one email when <bdi>{name}</bdi> is in stock again, and nothing else.
        </Text>
        <EmailField {...form.field('email')} defaultValue={customer?.email} data-autofocus />
        <Submit state={form} block>
          Notify me
        </Submit>
      </Form>
    </Dialog>
  );
}
