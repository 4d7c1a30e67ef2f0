import {
  chevronDownIcon,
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
import { MAIN_LINKS } from '../features/navigation/main-links';
import { useOnDemand } from '../shared/use-on-demand';

const MenuButton = styled.a(iconButtonStyles, { [media.desktop]: { display: 'none' } });

const Links = styled.div(
  css({
    display: 'none',
    [media.desktop]: { display: 'flex' },
    '& > a': {
      display: 'flex',
      alignItems: 'center',
      gap: 4,
      padding: '10px 16px',
      fontWeight: 450,
      textDecoration: 'none',
      textUnderlineOffset: 8,
      '&:hover, &[aria-expanded=true]': { color: color.green, textDecorationLine: 'underline' },
    },
  }),
);

/** Until scripts arrive, each of the two buttons is a link to the page that says the same. */
export function Fill(): ReactNode {
  const menu = useOnDemand(() => import('../features/navigation/shop-menu'));
  const panel = useOnDemand(() => import('../features/navigation/navigation-panel'));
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
        <a
          href={localPath('/shop')}
          aria-expanded={!!panel.opened}
          onClick={(event) => {
            if (!panel.opened) return panel.open(event);
            event.preventDefault();
            panel.close();
          }}
        >
          {t('Shop')}
          <Icon path={chevronDownIcon} size={16} />
        </a>
        {panel.opened && <panel.opened.NavigationPanel onClose={panel.close} />}
        {MAIN_LINKS.map(([label, to]) => (
          <Link key={to} to={to}>
            {label}
          </Link>
        ))}
      </Links>
    </nav>
  );
}
