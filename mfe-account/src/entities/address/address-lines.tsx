import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { rich, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

/** Naming the list brings its translations along. */
const emirateName = (emirate: string): string =>
  t(EMIRATES.find((each) => each === emirate) ?? emirate);

const Root = styled.div({ overflowWrap: 'anywhere' });

export function AddressLines({
  address,
}: {
  address: Omit<SavedAddress, 'id' | 'is_default'>;
}): ReactNode {
  const { street, area, emirate, nearest_landmark: landmark } = address;
  const building = buildingOf(address);
  return (
    <Root>
      <Text strong>
        <bdi>{building || street}</bdi>
      </Text>
      {building && (
        <Text tone="muted">
          <bdi>{street}</bdi>
        </Text>
      )}
      <Text tone="muted">
        {rich('{area}, {emirate}', { area: <bdi>{area}</bdi>, emirate: emirateName(emirate) })}
      </Text>
      {landmark && (
        <Text size="sm" tone="muted">
          {rich('Landmark: {landmark}', { landmark: <bdi>{landmark}</bdi> })}
        </Text>
      )}
    </Root>
  );
}
