import { categoryPath } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import { Bdi, color, fontSize, media } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { ArchedPicture } from '../../shared/pictures/arched-picture';
import { productCount } from '../product/counts';

const Tiles = styled.ul(plainList, {
  display: 'grid',
  gridTemplateColumns: 'repeat(3,minmax(0,1fr))',
  gap: '24px 12px',
  textAlign: 'center',
  [media.tablet]: { gridTemplateColumns: 'repeat(6,minmax(0,1fr))' },
  [media.desktop]: { gap: '40px 24px' },
  '& a': { display: 'grid', fontWeight: 500, lineHeight: 1.3, textDecoration: 'none' },
  '& bdi': { marginBlock: '12px 2px', fontSize: 'clamp(.875rem,2vw,1rem)' },
  '& small': { color: color.muted, fontSize: fontSize.xs, fontWeight: 350 },
});

export function CategoryTiles({ categories }: { categories: Collection[] }): ReactNode {
  return (
    <Tiles>
      {categories.map(({ slug, name, image, product_count }, place) => (
        <li key={slug}>
          <Link to={categoryPath(slug)}>
            <ArchedPicture src={image?.url} tint={place} sizes="(min-width:1024px) 240px, 36vw" />
            <Bdi>{name}</Bdi>
            <small>{productCount(product_count)}</small>
          </Link>
        </li>
      ))}
    </Tiles>
  );
}
