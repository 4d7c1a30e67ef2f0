import { productViewed } from '@afiya/contracts/catalog/events';
import { productBelow, productWishlist } from '@afiya/contracts/catalog/slots';
import { Slot, useHost, type PageProps, type ReloadArgs } from '@afiya/platform';
import { Stack, t } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { PromiseList } from '../../entities/checkout-terms/promise-list';
import { CardRow } from '../../entities/product/card-row';
import { BuyBox } from '../../features/product/buy-box';
import { Gallery } from '../../features/product/gallery';
import { ProductDetails } from '../../features/product/product-details';
import { productMeta } from '../../features/product/product-meta';
import { ProductRatings } from '../../features/product/product-ratings';
import type { Choice } from '../../features/product/variant-choice';
import { RecentlyViewed } from '../../features/recently-viewed/recently-viewed';
import { Breadcrumbs } from '../../shared/layout/breadcrumbs';
import { PageBody } from '../../shared/layout/page-body';
import { MetaTags } from '../../shared/page-meta/meta-tags';
import { useOnDemand } from '../../shared/use-on-demand';
import type { loader } from './loader';

const Columns = styled.div(
  css({
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr)',
    alignItems: 'start',
    gap: '24px clamp(32px,5vw,72px)',
    '@media (min-width:800px)': { gridTemplateColumns: 'minmax(0,1.2fr) minmax(0,1fr)' },
  }),
);

/** Another variant of the same product needs no new data. */
export function shouldReload({ currentUrl, nextUrl }: ReloadArgs): boolean {
  return currentUrl.pathname.split('/')[2] !== nextUrl.pathname.split('/')[2];
}

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const { choices } = data;
  const { product } = data.offer;
  const asked = useParams()['*']?.replace(/\/$/, '');
  const named = asked
    ? (choices.find(({ slug }) => slug === asked) ?? choices.find(({ value }) => value === asked))
    : undefined;
  const choice = named ?? (choices.find(({ id }) => id === data.offer.variant_id) as Choice);
  const offer = { ...data.offer, variant_id: choice.id };

  const host = useHost();
  const { bus } = host;
  const meta = productMeta(host, data, choice, named !== undefined);
  const { opened, open, close } = useOnDemand(() => import('../../features/lightbox/lightbox'));
  const [enlarged, setEnlarged] = useState(0);

  useEffect(() => {
    bus.emit(productViewed, {
      product_id: product.id,
      product_name: product.name,
      brand_name: product.brand_name,
      variant_id: choice.id,
      variant_value: choice.value,
      shelf_price: choice.price,
      zero_rated: product.zero_rated,
    });
  }, [bus, product, choice]);

  return (
    <PageBody key={product.id}>
      <MetaTags meta={meta} />
      <article>
        <Breadcrumbs trail={meta.trail} />
        <Columns>
          <Gallery
            key={choice.media[0]?.url}
            pictures={choice.media}
            onEnlarge={(event, index) => {
              setEnlarged(index);
              open(event);
            }}
          >
            <Slot slot={productWishlist} props={offer} />
          </Gallery>
          <Stack gap={24}>
            <BuyBox view={data} choice={choice} offer={offer} />
            <PromiseList promises={data.promises} dated={!choice.soldOut} />
            <ProductDetails view={data} sku={choice.sku} />
          </Stack>
        </Columns>
      </article>
      <Slot slot={productBelow} props={offer} />
      <ProductRatings rating={data.rating} reviews={data.reviews} />
      <CardRow title={t('You may also like')} cards={data.related} />
      <RecentlyViewed productId={product.id} />
      {opened && choice.media[enlarged] && (
        <opened.Lightbox pictures={choice.media} index={enlarged} loop onClose={close} />
      )}
    </PageBody>
  );
}
