import { chevronRightIcon, color, Drawer, font, Icon, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plainList } from '../../shared/layout/plain-list';
import { useCloseOnNavigation } from '../../shared/use-close-on-navigation';
import { MAIN_LINKS, type MenuLink } from './main-links';
import { MenuGroups } from './menu-groups';

const LINKS: MenuLink[] = [[t('Shop all'), '/shop'], ...MAIN_LINKS];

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
  return (
    <Drawer title={t('Menu')} side="start" onClose={onClose}>
      <Groups gap={28}>
        <MainLinks>
          {LINKS.map(([label, to]) => (
            <li key={to}>
              <Link to={to}>
                {label}
                <Icon path={chevronRightIcon} size={18} />
              </Link>
            </li>
          ))}
        </MainLinks>
        <MenuGroups />
      </Groups>
    </Drawer>
  );
}
