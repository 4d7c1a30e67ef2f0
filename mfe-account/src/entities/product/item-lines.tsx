import { productPath } from '@afiya/contracts/catalog/paths';
import { Bdi, color, formatDubaiDate, joinParts, languageOfText, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Thumbnail } from '../../shared/thumbnail';

export const ItemLines = styled.ul({
  display: 'grid',
  gap: 14,
  margin: 0,
  padding: 0,
  '& li': { display: 'flex', alignItems: 'center', gap: 14 },
  '& li > div': { flex: 1, minInlineSize: 0, overflowWrap: 'anywhere' },
  // A former price goes under the present one.
  '& li > span:last-child': { flexDirection: 'column', alignItems: 'end' },
  '& a': { color: color.ink, fontWeight: 500, textDecoration: 'none' },
  '& a:hover': { textDecoration: 'underline' },
});

interface Line {
  best_before?: string[];
  quantity: number;
  product: { name: string; slug: string; brand_name: string };
  variant: { value: string; slug: string; media: { url: string }[] };
}

export function ItemLine({
  item: { product, variant, quantity, best_before: dates },
  aside,
}: {
  item: Line;
  aside: ReactNode;
}): ReactNode {
  return (
    <li>
      <Thumbnail url={variant.media[0]?.url} />
      <div>
        <Link to={productPath(product.slug, variant.slug)} {...languageOfText(product.name)}>
          {product.name}
        </Link>
        <Text size="sm" tone="muted">
          {variant.value && (
            <>
              <Bdi>{variant.value}</Bdi> ·{' '}
            </>
          )}
          {t('Qty {count}', { count: quantity })}
        </Text>
        {dates && (
          <Text size="sm" tone="muted">
            {t('Best before {date}', { date: joinParts(dates.map(formatDubaiDate)) })}
          </Text>
        )}
      </div>
      {aside}
    </li>
  );
}
