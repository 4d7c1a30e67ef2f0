import { categoryPath } from '@afiya/contracts/catalog/paths';
import type { NavigationItem, NavigationLink } from '@afiya/contracts/shell/navigation';
import { Bdi, color, Eyebrow, radius, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { ShopPicture } from '../../shared/pictures/shop-picture';
import { useMenu } from './use-menu';

const List = styled.ul(plainList, {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,var(--column,160px)),1fr))',
  alignItems: 'center',
  columnGap: 12,
  '& a': {
    display: 'flex',
    alignItems: 'center',
    gap: 12,
    minBlockSize: 44,
    lineHeight: 1.25,
    textDecoration: 'none',
  },
  '& a:hover': { color: color.green, textDecoration: 'underline' },
  '& a > span': { flex: '0 0 48px', marginBlock: 5, borderRadius: radius.sm },
});

const All = styled(Link)({
  '&&': { color: color.green, fontWeight: 500, textDecoration: 'underline' },
});

function Group({
  title,
  all,
  children,
}: {
  title: string;
  all?: [label: string, to: string];
  children: ReactNode;
}): ReactNode {
  return (
    <Stack gap={8}>
      <Eyebrow>{title}</Eyebrow>
      <List aria-label={title}>
        {children}
        {all && (
          <li>
            <All to={all[1]}>{all[0]}</All>
          </li>
        )}
      </List>
    </Stack>
  );
}

function items(links: NavigationLink[]): ReactNode {
  return links.map(({ label, to }, at) => (
    <li key={at}>
      <Link to={to}>
        <Bdi>{label}</Bdi>
      </Link>
    </li>
  ));
}

/** The second level of one of the merchant's items. */
export function ItemGroup({ item: { label, to, children } }: { item: NavigationItem }): ReactNode {
  return (
    <Group title={label} all={to ? [t('See all'), to] : undefined}>
      {items(children)}
    </Group>
  );
}

/** What the desktop panel and the phone's menu both list. */
export function MenuGroups(): ReactNode {
  const { categories, brands, goals, discover } = useMenu();
  if (discover.length === 0)
    return <Text tone="muted">{t('The shelves are being filled. Please come back soon.')}</Text>;
  return (
    <>
      <Group title={t('Categories')} all={[t('All categories'), '/shop/category']}>
        {categories.map(({ name, slug, image }) => (
          <li key={slug}>
            <Link to={categoryPath(slug)}>
              <ShopPicture src={image} alt="" sizes="48px" />
              <Bdi>{name}</Bdi>
            </Link>
          </li>
        ))}
      </Group>
      <Group title={t('Brands')} all={[t('All brands'), '/shop/brand']}>
        {items(brands)}
      </Group>
      <Group title={t('Discover')} all={[t('All products'), '/shop']}>
        {items(discover)}
      </Group>
      {goals.length > 0 && <Group title={t('Goals')}>{items(goals)}</Group>}
    </>
  );
}
