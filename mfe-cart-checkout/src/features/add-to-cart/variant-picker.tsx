import { productPath } from '@afiya/contracts/catalog/paths';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import {
  Bdi,
  Dialog,
  Price,
  RadioCard,
  RadioGroup,
  Stack,
  t,
  Text,
  TextLink,
} from '@afiya/shared-ui';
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
    <Dialog title={t('Quick add')} onClose={onClose} footer={<PurchaseRow variant={chosen} />}>
      <Stack gap={20}>
        <PictureRow src={chosen?.image_url} size={96}>
          <Text size="xs" tone="muted">
            <Bdi>{product.brand_name}</Bdi>
          </Text>
          <Text size="lg" strong>
            <Bdi>{product.name}</Bdi>
          </Text>
          <Text size="sm">
            <TextLink to={productPath(product.slug)} onClick={onClose}>
              {t('See full details')}
            </TextLink>
          </Text>
        </PictureRow>
        <RadioGroup legend={product.option_name || t('Option')}>
          {variants.map((variant) => (
            <RadioCard
              key={variant.id}
              name="variant"
              label={<Bdi>{variant.value || product.name}</Bdi>}
              aside={<Price amount={variant.shelf_price} />}
              hint={
                variant.stock <= 0 ? t('Out of stock') : variant.buy_one_get_one && t('Buy 1 Get 1')
              }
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
