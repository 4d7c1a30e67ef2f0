import { trackOrder, type Order, type Tracking } from '@afiya/contracts/cart-checkout/order';
import { useHost } from '@afiya/platform';
import { Card, RecallNotices, Row, Stack, t, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
import type { BodyOf } from '../../shared/forms/request-body';
import { useForm } from '../../shared/forms/use-form';
import { OrderDetails } from './order-details';
import { OrderProgress } from './order-progress';

const focus = (result: HTMLElement | null): void => result?.focus();

export function TrackOrder({ reference }: { reference: string }): ReactNode {
  const { api } = useHost();
  const [order, setOrder] = useState<Order | Tracking>();
  const form = useForm<BodyOf<typeof trackOrder>>(async (body) => {
    setOrder(undefined);
    setOrder((await api.call(trackOrder, { body })).data);
  });

  return (
    <>
      <Card>
        <Form state={form}>
          <FieldPair>
            <TextField
              {...form.field('reference_number')}
              label={t('Order number')}
              hint={t('It is in your confirmation email.')}
              autoCapitalize="characters"
              spellCheck={false}
              defaultValue={reference}
              required
            />
            <TextField
              {...form.field('contact')}
              label={t('Email or phone')}
              optional
              hint={t('Add it to see the items and address too.')}
              autoComplete="email"
              autoCapitalize="none"
            />
          </FieldPair>
          <Row>
            <Submit state={form}>{t('Track order')}</Submit>
          </Row>
        </Form>
      </Card>
      {order && (
        <Stack gap={18} ref={focus} tabIndex={-1} role="region" aria-label={t('Your order')}>
          {'items' in order && <RecallNotices recalls={order.recalls} />}
          <OrderProgress order={order} />
          {'items' in order && <OrderDetails order={order} />}
        </Stack>
      )}
    </>
  );
}
