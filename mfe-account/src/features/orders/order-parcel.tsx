import type { Order } from '@afiya/contracts/cart-checkout/order';
import { color, joinParts, rich, t, Text, VisuallyHidden } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const CourierLink = styled.a({ color: color.green, fontWeight: 500 });

export function OrderParcel({ parcel }: { parcel: NonNullable<Order['parcel']> }): ReactNode {
  const { courier, tracking_number, url } = parcel;
  return (
    <div>
      <Text>
        {rich('Courier: {parcel}', {
          parcel: <bdi>{joinParts([courier, tracking_number], ' · ')}</bdi>,
        })}
      </Text>
      {url && (
        <CourierLink href={url} target="_blank" rel="noopener noreferrer">
          {t('Track the parcel')}
          <VisuallyHidden> {t('(opens in a new tab)')}</VisuallyHidden>
        </CourierLink>
      )}
    </div>
  );
}
