import type { VariantForSale } from '@afiya/contracts/account/wishlist';
import { productPath } from '@afiya/contracts/catalog/paths';
import { pictureSrcSet } from '@afiya/contracts/catalog/pictures';
import { Badge, Bdi, color, joinParts, media, Picture, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AddToCart } from './add-to-cart';
import { VariantPrice } from './variant-price';

export const ItemGrid = styled.ul({
  display: 'grid',
  gridTemplateColumns: 'repeat(2,minmax(0,1fr))',
  gap: '28px 12px',
  margin: 0,
  padding: 0,
  [media.tablet]: { gridTemplateColumns: 'repeat(auto-fill,minmax(172px,1fr))', columnGap: 18 },
});

const Root = styled.li({
  position: 'relative',
  display: 'grid',
  gridTemplate: '1fr auto / minmax(0,1fr)',
  gap: 12,
  overflowWrap: 'anywhere',
  '& > a': {
    display: 'grid',
    alignContent: 'start',
    gap: 2,
    color: color.ink,
    textDecoration: 'none',
  },
  '& > a > :first-of-type:is(span)': { marginBlockEnd: 8 },
});

const Note = styled(Badge)({
  position: 'absolute',
  insetBlockStart: 8,
  insetInlineStart: 8,
  background: color.surface,
});

const Corner = styled.div({ position: 'absolute', insetBlockStart: 4, insetInlineEnd: 4 });

export const nameOf = ({ product, variant }: VariantForSale): string =>
  joinParts([product.name, variant.value]);

interface Props {
  item: VariantForSale;
  note?: string;
  corner?: ReactNode;
  /** In place of the cart's button. */
  action?: ReactNode;
}

export function ItemCard({ item, note, corner, action }: Props): ReactNode {
  const { product, variant } = item;
  const url = variant.media[0]?.url;
  return (
    <Root>
      <Link to={productPath(product.slug, variant.slug)}>
        <Picture
          src={url}
          srcSet={pictureSrcSet(url)}
          sizes="(min-width:640px) 220px, 45vw"
          alt=""
        />
        <Text size="xs" tone="muted">
          <Bdi>{product.brand_name}</Bdi>
        </Text>
        <Text strong>
          <Bdi>{product.name}</Bdi>
        </Text>
        <Text size="sm" tone="muted">
          <Bdi>{variant.value}</Bdi>
        </Text>
        <VariantPrice variant={variant} />
      </Link>
      {note && <Note>{note}</Note>}
      {corner && <Corner>{corner}</Corner>}
      {action || (
        <AddToCart
          items={[{ variant_id: variant.id, quantity: 1 }]}
          label={t('Add to cart')}
          subject={nameOf(item)}
          emphasis="secondary"
        />
      )}
    </Root>
  );
}
