import type { Item } from '@afiya/contracts/cart-checkout/cart';
import { Badge, Bdi, joinParts, Row, Stack, t } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { PictureRow } from '../../shared/picture-row';
import { ItemText } from '../line-item/item-text';

/** The cart adds and removes it, so it has no controls. */
export function GiftLine({ gift, isUpdating }: { gift: Item; isUpdating: boolean }): ReactNode {
  const { product, variant } = gift;
  return (
    <PictureRow src={variant.media[0]?.url} size={84}>
      <Stack gap={10}>
        <ItemText
          item={gift}
          isUpdating={isUpdating}
          name={<Bdi>{product.name}</Bdi>}
          detail={joinParts([product.brand_name, variant.value], ' · ')}
        />
        <Row>
          <Badge tone="offer">{t('Free gift')}</Badge>
        </Row>
      </Stack>
    </PictureRow>
  );
}
