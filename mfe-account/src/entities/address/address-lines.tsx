import type { SavedAddress } from '@afiya/contracts/account/addresses';
import { Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const Root = styled.div({ overflowWrap: 'anywhere' });

export function AddressLines({
  address,
}: {
  address: Omit<SavedAddress, 'id' | 'is_default'>;
}): ReactNode {
  const { building, street, area, emirate, nearest_landmark: landmark } = address;
  return (
    <Root>
      <Text strong>
        <bdi>{building}</bdi>
      </Text>
      <Text tone="muted">
        <bdi>{street}</bdi>
      </Text>
      <Text tone="muted">
        <bdi>{area}</bdi>, {emirate}
      </Text>
      {landmark && (
        <Text size="sm" tone="muted">
          Landmark: <bdi>{landmark}</bdi>
        </Text>
      )}
    </Root>
  );
}
