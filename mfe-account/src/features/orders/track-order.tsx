import { trackOrder, type Order, type Tracking } from '@afiya/contracts/cart-checkout/order';
import { useHost } from '@afiya/platform';
import { Card, Row, Stack, TextField } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import type { BodyOf } from '../../shared/forms/request-body';
import { FieldPair, Form, Submit } from '../../shared/forms/form';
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
              label="Order number"
              hint="It is in your confirmation email."
              autoCapitalize="characters"
              spellCheck={false}
              defaultValue={reference}
              required
            />
            <TextField
              {...form.field('contact')}
              label="Email or phone"
              optional
              hint="Add it to see the items and address too."
              autoComplete="email"
              autoCapitalize="none"
            />
          </FieldPair>
          <Row>
            <Submit state={form}>Track order</Submit>
          </Row>
        </Form>
      </Card>
      {order && (
        <Stack gap={18} ref={focus} tabIndex={-1} role="region" aria-label="Your order">
          <OrderProgress order={order} />
          {'items' in order && <OrderDetails order={order} />}
        </Stack>
      )}
    </>
  );
}
