import type { Repeat } from '@afiya/contracts/account/reorder';
import { Card, formatAed, Heading, media, Notice, rich, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { AddToCart } from '../../entities/product/add-to-cart';
import { ItemLine, ItemLines } from '../../entities/product/item-lines';
import { VariantPrice } from '../../entities/product/variant-price';

const Foot = styled.div({
  display: 'grid',
  alignItems: 'center',
  gap: 12,
  [media.tablet]: { gridTemplateColumns: '1fr 200px' },
});

/** What has changed since the order, and the button that puts the rest in the cart. */
export function RepeatOffer({ repeat }: { repeat: Repeat }): ReactNode {
  const { items, changes, total, reference_number: reference } = repeat;
  const price = <strong>{formatAed(total.amount)}</strong>;
  return (
    <>
      {changes.length > 0 && (
        <Notice tone="warning">
          {changes.map((change) => (
            <p key={change}>{change}</p>
          ))}
        </Notice>
      )}
      {items.length > 0 && (
        <Foot>
          <Text tone="muted">
            {items.some(({ variant, quantity }) => variant.buy_one_get_one && quantity > 1)
              ? rich('{price} at today’s prices, with Buy 1 Get 1', { price })
              : rich('{price} at today’s prices', { price })}
          </Text>
          <AddToCart
            items={items.map(({ id, quantity }) => ({ variant_id: id, quantity }))}
            label={t('Reorder')}
            subject={t('order {reference}', { reference })}
            emphasis="primary"
            notice={changes.join(' ') || undefined}
          />
        </Foot>
      )}
    </>
  );
}

export function RepeatCard({ repeat, title }: { repeat: Repeat; title: string }): ReactNode {
  return (
    <Card as="article">
      <Stack gap={18}>
        <div>
          <Heading as="h3" size="panel">
            {title}
          </Heading>
          <Text size="sm" tone="muted">
            {t('Order {reference}', { reference: repeat.reference_number })}
          </Text>
        </div>
        {repeat.items.length > 0 && (
          <ItemLines>
            {repeat.items.map((item) => (
              <ItemLine
                key={item.id}
                item={item}
                aside={<VariantPrice variant={item.variant} quantity={item.quantity} />}
              />
            ))}
          </ItemLines>
        )}
        <RepeatOffer repeat={repeat} />
      </Stack>
    </Card>
  );
}
