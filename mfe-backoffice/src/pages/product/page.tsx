import { backOfficeProduct } from '@afiya/contracts/backoffice/slots';
import { productPath } from '@afiya/contracts/catalog/paths';
import { Slot, type PageProps } from '@afiya/platform';
import { Badge, ButtonLink } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { ProductForm } from '../../features/product-form/product-form';
import { Screen } from '../../features/screen/screen';
import { BATCHES, STOCK_HISTORY } from '../../shared/layout/admin-sections';
import { PlainButtonLink } from '../../shared/layout/panel';
import type { loader } from './loader';

export function Page({ data }: PageProps<typeof loader>): ReactNode {
  const { product } = data;
  // The form that has created a product stays, with whatever was typed into it meanwhile.
  const [createdId, setCreatedId] = useState<number>();
  return (
    <Screen
      title={product?.name ?? 'New product'}
      back={{ to: '/admin/products', label: 'Products' }}
      actions={
        product && (
          <>
            <ButtonLink to={`${STOCK_HISTORY}?product=${product.id}`} variant="secondary" size="sm">
              Stock history
            </ButtonLink>
            <ButtonLink to={`${BATCHES}?product=${product.id}`} variant="secondary" size="sm">
              Batches
            </ButtonLink>
            {product.status === 'live' ? (
              <PlainButtonLink
                href={productPath(product.slug)}
                target="_blank"
                variant="secondary"
                size="sm"
              >
                View in the shop
              </PlainButtonLink>
            ) : (
              <Badge>Draft</Badge>
            )}
          </>
        )
      }
    >
      <ProductForm
        key={product?.id === createdId ? undefined : product?.id}
        {...data}
        onCreated={setCreatedId}
      >
        {product && (
          <Slot
            slot={backOfficeProduct}
            props={{
              id: product.id,
              name: product.name,
              slug: product.slug,
              status: product.status,
              variants: product.variants.map(({ id, value, sku }) => ({ id, value, sku })),
            }}
          />
        )}
      </ProductForm>
    </Screen>
  );
}
