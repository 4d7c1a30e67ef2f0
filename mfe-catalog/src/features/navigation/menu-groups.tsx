import { categoryPath } from '@afiya/contracts/catalog/paths';
import { Bdi, color, Eyebrow, radius, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { ShopPicture } from '../../shared/pictures/shop-picture';
import type { MenuLink } from './main-links';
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
  all?: MenuLink;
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

function items(links: MenuLink[]): ReactNode {
  return links.map(([label, to]) => (
    <li key={to}>
      <Link to={to}>
        <Bdi>{label}</Bdi>
      </Link>
    </li>
  ));
}

/** What the desktop panel and the phone's menu both list. */
export function MenuGroups(): ReactNode {
  const { categories, brands, discover } = useMenu();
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
    </>
  );
}
