import { wishlistSlice } from '@afiya/contracts/account/wishlist-channels';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { useHost, useSlice } from '@afiya/platform';
import { color, heartIcon, Icon, iconButtonStyles, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { showLoadFailure } from '../shared/use-on-demand';

const Heart = styled.button(
  css({
    ...iconButtonStyles,
    '&[aria-pressed=true] svg': { color: color.danger, fill: 'currentColor' },
  }),
);

export function Fill(offer: ProductOffer): ReactNode {
  const host = useHost();
  const isSaved = useSlice(wishlistSlice, ({ variant_ids }) =>
    variant_ids.includes(offer.variant_id),
  );
  const toggle = (): Promise<void> =>
    import('../entities/wishlist/update-wishlist').then(
      ({ toggleInWishlist }) => toggleInWishlist(host, offer),
      () => showLoadFailure(host),
    );

  return (
    <Heart
      type="button"
      aria-label={t('Save {name} to wishlist', { name: offer.product.name })}
      aria-pressed={isSaved}
      onClick={toggle}
    >
      <Icon path={heartIcon} />
    </Heart>
  );
}
