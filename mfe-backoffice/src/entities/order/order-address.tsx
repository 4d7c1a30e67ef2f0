import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import type { ReactNode } from 'react';

export function OrderAddress({ order: { address, note } }: { order: ManagedOrder }): ReactNode {
  const landmark = address?.nearest_landmark && `Near ${address.nearest_landmark}`;
  return (
    <>
      {[buildingOf(address), address?.street, address?.area, address?.emirate, landmark]
        .filter(Boolean)
        .map((line, at) => (
          <p key={at}>
            <bdi>{line}</bdi>
          </p>
        ))}
      {note && (
        <p>
          <b>Note:</b> <bdi>{note}</bdi>
        </p>
      )}
    </>
  );
}
