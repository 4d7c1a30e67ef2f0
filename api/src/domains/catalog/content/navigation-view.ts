import type { MenuEntry, Menus, SocialNetwork } from '@afiya/contracts/backoffice/menus';
import { pagePath } from '@afiya/contracts/catalog/page-paths';
import { msg } from '@afiya/contracts/i18n/msg';
import type {
  NavigationItem,
  NavigationLink,
  ShopNavigation,
} from '@afiya/contracts/shell/navigation';
import { isOnNow } from './content-changes';
import { CAMPAIGNS } from './defaults/campaigns';
import { fillText } from './page-text';
import { shownText, type ViewContext } from './page-view';

const NETWORK_NAMES: Record<SocialNetwork, string> = {
  instagram: msg('Instagram'),
  tiktok: msg('TikTok'),
  snapchat: msg('Snapchat'),
  facebook: msg('Facebook'),
  x: msg('X'),
  youtube: msg('YouTube'),
  linkedin: msg('LinkedIn'),
};

/** The menus as shoppers see them now. An item is left out once it has nowhere to lead. */
export function showNavigation(
  { header, footer, social, announcement }: Menus,
  context: ViewContext,
): ShopNavigation {
  const { locale, t, destination, now } = context;
  const show = (link: MenuEntry['children'][number]): NavigationLink => ({
    label: shownText(link, 'label', locale),
    to: destination(link.to),
  });
  const items = (entries: MenuEntry[]): NavigationItem[] =>
    entries
      .map((entry) => ({
        ...show(entry),
        children: entry.children.map(show).filter(({ to }) => to),
      }))
      .filter(({ to, children }) => to || children.length > 0);

  const discover = [
    { label: t('New in'), to: '/shop?sort=newest' },
    { label: t('Singles Day'), to: '/shop/singles-day' },
    ...CAMPAIGNS.map(({ slug, name }) => ({ label: t(name), to: pagePath(slug) })),
  ];
  const text = fillText(shownText(announcement, 'text', locale), context);
  return {
    header: items(header),
    footer: items(footer),
    discover: discover.filter(({ to }) => destination(to)),
    social: Object.entries(NETWORK_NAMES).flatMap(([network, name]) => {
      const to = social[network as SocialNetwork];
      return to ? { label: t(name), to } : [];
    }),
    announcement:
      text && isOnNow(announcement, now) ? { label: text, to: destination(announcement.to) } : null,
  };
}
