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
    const undo = { label: 'Undo', run: () => void setInWishlist(host, item.id, true) };
    host.toast.show({
      message: `${item.product.name} was removed from your wishlist`,
      action: undo,
    });
  }

  if (retry) {
    return (
      <Notice tone="danger">
        <Row spread>
          Your wishlist could not be loaded.
          <Button variant="secondary" size="sm" onClick={retry}>
            Try again
          </Button>
        </Row>
      </Notice>
    );
  }
  if (!items) {
    return (
      <ItemGrid as="div" role="status" aria-label="Loading your wishlist">
        {[1, 2, 3, 4].map((key) => (
          <Skeleton key={key} blockSize={300} />
        ))}
      </ItemGrid>
    );
  }
  if (items.length === 0) {
    return (
      <EmptyState
        title="Nothing saved yet"
        icon={heartIcon}
        action={<ButtonLink to="/shop">Browse the shop</ButtonLink>}
      >
        Tap the heart on any product to keep it here.
      </EmptyState>
    );
  }
  return (
    <>
      <ItemGrid aria-label="Saved products">
        {items.map((item) => {
          const isSoldOut = item.variant.stock <= 0;
          return (
            <ItemCard
              key={item.id}
              item={item}
              note={isSoldOut ? 'Out of stock' : undefined}
              corner={
                <IconButton
                  icon={closeIcon}
                  label={`Remove ${nameOf(item)}`}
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
                    Notify me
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
