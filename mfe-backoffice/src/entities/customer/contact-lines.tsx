import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { fontSize } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Lines } from '../../shared/lists/list';

interface Place {
  emirate: string;
  area: string;
  street: string;
  building: string;
  nearest_landmark?: string | null;
}

export const ContactLines = styled(Lines)({ fontSize: fontSize.sm, '& a': { paddingBlock: 3 } });

export function AddressLines({ address }: { address: Place }): ReactNode {
  const { street, area, emirate, nearest_landmark: landmark } = address;
  const building = buildingOf(address);
  return (
    <>
      <p>
        {building && (
          <>
            <bdi>{building}</bdi>,{' '}
          </>
        )}
        <bdi>{street}</bdi>
      </p>
      <p>
        <bdi>{area}</bdi>, {emirate}
      </p>
      {landmark && (
        <p>
          Near <bdi>{landmark}</bdi>
        </p>
      )}
    </>
  );
}
