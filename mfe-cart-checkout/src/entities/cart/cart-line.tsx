import type { CartItem } from '@afiya/contracts/cart-checkout/cart';
import { productPath } from '@afiya/contracts/catalog/paths';
import { Form, useHost } from '@afiya/platform';
import {
  Badge,
  Bdi,
  color,
  IconButton,
  joinParts,
  QuantityStepper,
  Row,
  Stack,
  t,
  Text,
  trashIcon,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ACTION } from '../../shared/action-names';
import { PictureRow } from '../../shared/picture-row';
import { ItemText } from '../line-item/item-text';
import { setQuantity } from './cart-queue';

const Remove = styled(IconButton)({ marginBlock: -2, marginInlineEnd: -10, color: color.muted });

function offerNote({ quantity, variant }: CartItem): string {
  const free = Math.floor(quantity / 2);
  if (quantity % 2 === 1 && quantity < variant.stock) return t('Add one more, and it is free');
  return free > 0
    ? t('{count, plural, one {# of these is free} other {# of these are free}}', { count: free })
    : '';
}

export interface CartLineProps {
  item: CartItem;
  isUpdating: boolean;
  removable?: boolean;
  /** Called when the shopper follows the link to the product. */
  onLeave?: () => void;
}

export function CartLine({ item, isUpdating, removable, onLeave }: CartLineProps): ReactNode {
  const host = useHost();
  const { product, variant, quantity } = item;
  const fullName = joinParts([product.name, variant.value]);

  function change(next: number): void {
    // The line is about to go, and would take the keyboard's focus with it.
    const around = document.activeElement?.closest<HTMLElement>('dialog,main');
    if (next === 0) (around?.matches('dialog') ? around.querySelector('button') : around)?.focus();
    setQuantity(host, variant.id, next);
  }

  return (
    <PictureRow src={variant.media[0]?.url} size={84}>
      <Stack gap={10}>
        <ItemText
          item={item}
          isUpdating={isUpdating}
          name={
            <Link
              to={productPath(product.slug, variant.value ? variant.slug : undefined)}
              onClick={onLeave}
            >
              <Bdi>{product.name}</Bdi>
            </Link>
          }
          detail={joinParts([product.brand_name, variant.value], ' · ')}
        />
        <Form action={ACTION.changeLine} onSubmit={(event) => event.preventDefault()}>
          <input type="hidden" name="variant" value={variant.id} />
          {/* Enter presses a form's first button, which must not be the minus. */}
          <input type="submit" hidden />
          <Row spread>
            <QuantityStepper
              name="quantity"
              stepName="to"
              label={t('Quantity of {name}', { name: fullName })}
              value={quantity}
              min={removable ? 0 : 1}
              max={variant.stock}
              onChange={change}
            />
            {removable && (
              <Remove
                type="submit"
                name="to"
                value={0}
                label={t('Remove {name}', { name: fullName })}
                icon={trashIcon}
                onClick={(event) => {
                  event.preventDefault();
                  change(0);
                }}
              />
            )}
          </Row>
        </Form>
        {item.discounted_by_event && (
          <Row gap={8}>
            <Badge tone="offer">{t('Buy 1 Get 1')}</Badge>
            <Text size="xs" tone="success" strong role="status">
              {offerNote(item)}
            </Text>
          </Row>
        )}
        {quantity >= variant.stock && (
          <Text size="xs" tone="muted">
            {t('That is all we have of this')}
          </Text>
        )}
      </Stack>
    </PictureRow>
  );
}
