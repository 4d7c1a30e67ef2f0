import { categoryPath } from '@afiya/contracts/catalog/paths';
import { useSlice } from '@afiya/platform';
import { Bdi, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Chip } from '../../shared/layout/chip';
import { menuSlice } from './menu-slice';

/** Somewhere to go from an empty search. */
export function CategoryChips({ className }: { className?: string }): ReactNode {
  return (
    <Row gap={8} className={className}>
      {useSlice(menuSlice).categories.map(({ slug, name }) => (
        <Chip key={slug} to={categoryPath(slug)}>
          <Bdi>{name}</Bdi>
        </Chip>
      ))}
    </Row>
  );
}
