import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { productPath } from '@afiya/contracts/catalog/paths';
import { Dialog, Price, RadioCard, RadioGroup, Stack, Text, TextLink } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { PictureRow } from '../../shared/picture-row';
import { PurchaseRow } from './purchase-row';

export function VariantPicker({
  offer,
  onClose,
}: {
  offer: ProductOffer;
  onClose: () => void;
}): ReactNode {
  const { product, variants } = offer;
  const inStock = variants.filter(({ stock }) => stock > 0);
  const [chosen, choose] = useState(
    inStock.find(({ id }) => id === offer.variant_id) ?? inStock[0],
  );

  return (
    <Dialog title="Quick add" onClose={onClose} footer={<PurchaseRow variant={chosen} />}>
      <Stack gap={20}>
        <PictureRow src={chosen?.image_url} size={96}>
          <Text size="xs" tone="muted">
            <bdi>{product.brand_name}</bdi>
          </Text>
          <Text size="lg" strong>
            <bdi>{product.name}</bdi>
          </Text>
          <Text size="sm">
            <TextLink to={productPath(product.slug)} onClick={onClose}>
              See full details
            </TextLink>
          </Text>
        </PictureRow>
        <RadioGroup legend={product.option_name || 'Option'}>
          {variants.map((variant) => (
            <RadioCard
              key={variant.id}
              name="variant"
              label={<bdi>{variant.value || product.name}</bdi>}
              aside={<Price amount={variant.shelf_price} />}
              hint={variant.stock <= 0 ? 'Out of stock' : variant.buy_one_get_one && 'Buy 1 Get 1'}
              disabled={variant.stock <= 0}
              checked={variant === chosen}
              data-autofocus={variant === chosen || undefined}
              onChange={() => choose(variant)}
            />
          ))}
        </RadioGroup>
      </Stack>
    </Dialog>
  );
}
