import { brandPath } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import {
  Bdi,
  color,
  font,
  fontSize,
  languageOfText,
  radius,
  Text,
  transition,
} from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { ShopPicture } from '../../shared/pictures/shop-picture';
import { productCount } from '../product/counts';

const Tiles = styled.ul(plainList, {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,340px),1fr))',
  gap: 'clamp(12px,2vw,24px)',
  '& a': {
    display: 'grid',
    gridTemplateColumns: '28% minmax(0,1fr)',
    alignItems: 'center',
    gap: 16,
    blockSize: '100%',
    padding: 12,
    border: `1px solid ${color.line}`,
    borderRadius: radius.lg,
    background: color.surface,
    textDecoration: 'none',
    transition: `border-color ${transition}`,
    '&:hover': { borderColor: color.green },
  },
  '& bdi': { font: `450 1.3rem/1.3 ${font.heading}` },
  '& small': { display: 'block', color: color.green, fontSize: fontSize.xs, fontWeight: 500 },
});

const About = styled(Text)({
  display: '-webkit-box',
  marginBlock: '2px 6px',
  overflow: 'hidden',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
});

interface Props {
  brands: Collection[];
  /** For goals, which look the same. */
  pathOf?: (slug: string) => string;
}

export function BrandTiles({ brands, pathOf = brandPath }: Props): ReactNode {
  return (
    <Tiles>
      {brands.map(({ slug, name, description, image, product_count }) => (
        <li key={slug}>
          <Link to={pathOf(slug)}>
            <ShopPicture src={image?.url} alt="" sizes="120px" />
            <div>
              <Bdi>{name}</Bdi>
              <About size="sm" tone="muted" {...languageOfText(description)}>
                {description}
              </About>
              <small>{productCount(product_count)}</small>
            </div>
          </Link>
        </li>
      ))}
    </Tiles>
  );
}
