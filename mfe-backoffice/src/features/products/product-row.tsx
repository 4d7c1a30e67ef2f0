import type { ProductRow as Product } from '@afiya/contracts/backoffice/products';
import { Badge, formatAed, Row } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { StockButton } from '../../entities/stock/stock-button';
import { pluralise } from '../../shared/formatting';
import { editPath } from '../../shared/layout/admin-sections';
import { MutedText, WIDE } from '../../shared/layout/panel';
import { AboveRowLink, Lines, RowLink } from '../../shared/lists/list';
import { RowCheckbox } from '../../shared/lists/row-checkbox';
import { Thumbnail } from '../../shared/thumbnail';

const Root = styled.li({
  display: 'grid',
  gridTemplate:
    '"tick picture name name" "tick picture price stock" / auto auto minmax(0,1fr) auto',
  alignItems: 'center',
  gap: '2px 12px',
  '& > label': { gridArea: 'tick' },
  '& > span': { gridArea: 'picture' },
  '& > div:nth-of-type(1)': { gridArea: 'name' },
  '& > div:nth-of-type(2)': { gridArea: 'price' },
  '& > div:nth-of-type(3)': { gridArea: 'stock', justifySelf: 'end' },
  [WIDE]: {
    gridTemplate: '"tick picture name price stock" / auto auto minmax(0,3fr) minmax(0,2fr) 128px',
  },
});

interface Props {
  product: Product;
  isChosen: boolean;
  onChoose(isChosen: boolean): void;
}

export function ProductRow({ product, isChosen, onChoose }: Props): ReactNode {
  const { name, variants } = product;
  const prices = variants.map((each) => (each.reduced_price ?? each.shelf_price).amount);
  const [lowest, highest] = [Math.min(...prices), Math.max(...prices)];
  const kinds = variants.length > 1 ? pluralise(variants.length, 'variant') : variants[0]?.sku;
  return (
    <Root>
      <RowCheckbox>
        <input
          type="checkbox"
          aria-label={`Select ${name}`}
          checked={isChosen}
          onChange={({ target }) => onChoose(target.checked)}
        />
      </RowCheckbox>
      <Thumbnail url={product.image_url} />
      <Lines>
        <RowLink to={editPath(product.id)} dir="auto">
          {name}
        </RowLink>
        <MutedText>
          <bdi>{product.brand}</bdi>
          {kinds && ` · ${kinds}`}
        </MutedText>
      </Lines>
      <Row gap={6}>
        {highest > 0 ? `${lowest < highest ? 'From ' : ''}${formatAed(lowest)}` : 'No price'}
        {product.status === 'draft' && <Badge>Draft</Badge>}
        {variants.some((each) => each.reduced_price) && <Badge tone="danger">Sale</Badge>}
        {variants.some((each) => each.buy_one_get_one) && <Badge tone="warning">Buy 1 Get 1</Badge>}
      </Row>
      <AboveRowLink>
        <StockButton productId={product.id} name={name} variants={variants} />
      </AboveRowLink>
    </Root>
  );
}
