import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { useSlice } from '@afiya/platform';
import { Bdi, chevronRightIcon, color, Drawer, font, Icon, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { useCloseOnNavigation } from '../../shared/use-close-on-navigation';
import { ItemGroup, MenuGroups } from './menu-groups';

const MainLinks = styled.ul(plainList, {
  marginBlockStart: -16,
  '& a': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    minBlockSize: 52,
    borderBlockEnd: `1px solid ${color.line}`,
    font: `450 1.2rem ${font.heading}`,
    textDecoration: 'none',
  },
});

const Groups = styled(Stack)({ '--column': '150px', fontSize: '.925rem' });

export function ShopMenu({ onClose }: { onClose: () => void }): ReactNode {
  useCloseOnNavigation(onClose);
  const { header } = useSlice(navigationSlice);
  const links = [
    { label: t('Shop all'), to: '/shop' },
    ...header.filter(({ children }) => children.length === 0),
  ];
  return (
    <Drawer title={t('Menu')} side="start" onClose={onClose}>
      <Groups gap={28}>
        <MainLinks>
          {links.map(({ label, to }, at) => (
            <li key={at}>
              <Link to={to}>
                <Bdi>{label}</Bdi>
                <Icon path={chevronRightIcon} size={18} />
              </Link>
            </li>
          ))}
        </MainLinks>
        {header.map((item, at) => item.children.length > 0 && <ItemGroup key={at} item={item} />)}
        <MenuGroups />
      </Groups>
    </Drawer>
  );
}
