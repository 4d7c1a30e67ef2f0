import { Heading, Notice, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { RETURNS } from '../../checkout-parts/provider-trip';

export function Intro(): ReactNode {
  const returned = RETURNS.get(useSearchParams()[0].get('payment') ?? '');
  return (
    <Stack gap={12}>
      <Heading as="h1" size="page">
        Subscribe
      </Heading>
      <Text tone="muted">
        We remind you five days before each order. Skip, pause or cancel whenever you like.
      </Text>
      {returned && (
        <Notice tone="warning">
          {returned}, so you have not been charged or subscribed. Try again, or choose another way
          to pay.
        </Notice>
      )}
    </Stack>
  );
}
