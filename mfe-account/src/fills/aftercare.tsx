import type { DeliveredOrder } from '@afiya/contracts/cart-checkout/slots';
import type { ReactNode } from 'react';
import { OrderReturns } from '../entities/return/order-returns';

export function Fill(order: DeliveredOrder): ReactNode {
  return <OrderReturns order={order} />;
}
