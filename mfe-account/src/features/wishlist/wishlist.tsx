import type { VariantForSale } from '@afiya/contracts/account/wishlist';
import { useHost } from '@afiya/platform';
import {
  Button,
  ButtonLink,
  closeIcon,
  EmptyState,
  heartIcon,
  IconButton,
  Notice,
  Row,
  Skeleton,
  t,
} from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ItemCard, ItemGrid, nameOf } from '../../entities/product/item-card';
import { setInWishlist } from '../../entities/wishlist/update-wishlist';
import { StockAlertDialog } from './stock-alert-dialog';
import { useWishlistItems } from './use-wishlist-items';

export function Wishlist({ loaded }: { loaded: VariantForSale[] }): ReactNode {
  const host = useHost();
  const { items, retry } = useWishlistItems(loaded);
  const [awaited, setAwaited] = useState<VariantForSale>();

  async function remove(item: VariantForSale): Promise<void> {
    if (!(await setInWishlist(host, item.id, false))) return;
    const undo = { label: t('Undo'), run: () => void setInWishlist(host, item.id, true) };
    host.toast.show({
      message: t('{name} was removed from your wishlist', { name: item.product.name }),
      action: undo,
    });
  }

  if (retry) {
    return (
      <Notice tone="danger">
        <Row spread>
          {t('Your wishlist could not be loaded.')}
          <Button variant="secondary" size="sm" onClick={retry}>
            {t('Try again')}
          </Button>
        </Row>
      </Notice>
    );
  }
  if (!items) {
    return (
      <ItemGrid as="div" role="status" aria-label={t('Loading your wishlist')}>
        {[1, 2, 3, 4].map((key) => (
          <Skeleton key={key} blockSize={300} />
        ))}
      </ItemGrid>
    );
  }
  if (items.length === 0) {
    return (
      <EmptyState
        title={t('Nothing saved yet')}
        icon={heartIcon}
        action={<ButtonLink to="/shop">{t('Browse the shop')}</ButtonLink>}
      >
        {t('Tap the heart on any product to keep it here.')}
      </EmptyState>
    );
  }
  return (
    <>
      <ItemGrid aria-label={t('Saved products')}>
        {items.map((item) => {
          const isSoldOut = item.variant.stock <= 0;
          return (
            <ItemCard
              key={item.id}
              item={item}
              note={isSoldOut ? t('Out of stock') : undefined}
              corner={
                <IconButton
                  icon={closeIcon}
                  label={t('Remove {name}', { name: nameOf(item) })}
                  onClick={() => remove(item)}
                />
              }
              action={
                isSoldOut && (
                  <Button
                    variant="secondary"
                    block
                    aria-haspopup="dialog"
                    onClick={() => setAwaited(item)}
                  >
                    {t('Notify me')}
                  </Button>
                )
              }
            />
          );
        })}
      </ItemGrid>
      {awaited && (
        <StockAlertDialog
          variantId={awaited.id}
          name={nameOf(awaited)}
          onClose={() => setAwaited(undefined)}
        />
      )}
    </>
  );
}
