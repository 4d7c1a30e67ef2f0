import type { DeliveredOrder } from '@afiya/contracts/cart-checkout/slots';
import { ButtonLink, Row, t, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { OrderReturns } from '../entities/return/order-returns';
import { Panel } from '../shared/layout/panel';

export function Fill(order: DeliveredOrder): ReactNode {
  const { reference_number: reference, token } = order;
  const ratePath = token ? `/rate?${new URLSearchParams({ order: reference, token })}` : '/rate';
  return (
    <>
      <Panel title={t('How was it?')}>
        <Text tone="muted">{t('A rating helps the next shopper choose.')}</Text>
        <Row>
          {/* A whole page load, so that no tag of this tab sees the token in the address. */}
          <ButtonLink variant="secondary" to={ratePath} reloadDocument={Boolean(token)}>
            {t('Rate your products')}
          </ButtonLink>
        </Row>
      </Panel>
      <OrderReturns order={order} />
    </>
  );
}
