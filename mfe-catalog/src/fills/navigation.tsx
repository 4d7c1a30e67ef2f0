import { navigationSlice } from '@afiya/contracts/shell/navigation';
import { useSlice } from '@afiya/platform';
import {
  Bdi,
  color,
  Icon,
  iconButtonStyles,
  localPath,
  media,
  menuIcon,
  t,
} from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PanelLink } from '../features/navigation/panel-link';
import { useOnDemand } from '../shared/use-on-demand';

const MenuButton = styled.a(iconButtonStyles, { [media.desktop]: { display: 'none' } });

const Links = styled.div(
  css({
    display: 'none',
    [media.desktop]: { display: 'flex', flexWrap: 'wrap' },
    '& > a': {
      display: 'flex',
      alignItems: 'center',
      gap: 4,
      padding: '6px 16px',
      fontWeight: 450,
      textDecoration: 'none',
      textUnderlineOffset: 8,
      '&:hover, &[aria-expanded=true]': { color: color.green, textDecorationLine: 'underline' },
    },
  }),
);

/** Until scripts arrive, each button is a link to the page that says the same. */
export function Fill(): ReactNode {
  const menu = useOnDemand(() => import('../features/navigation/shop-menu'));
  const { header } = useSlice(navigationSlice);
  return (
    <nav aria-label={t('Main')}>
      <MenuButton
        href={localPath('/shop/category')}
        aria-label={t('Menu')}
        aria-haspopup="dialog"
        onClick={menu.open}
      >
        <Icon path={menuIcon} size={22} />
      </MenuButton>
      {menu.opened && <menu.opened.ShopMenu onClose={menu.close} />}
      <Links>
        <PanelLink />
        {header.map((item, at) =>
          item.children.length > 0 ? (
            <PanelLink key={at} item={item} />
          ) : (
            <Link key={at} to={item.to}>
              <Bdi>{item.label}</Bdi>
            </Link>
          ),
        )}
      </Links>
    </nav>
  );
}
