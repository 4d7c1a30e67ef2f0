import { chevronRightIcon, Icon } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Screen } from '../../features/screen/screen';
import { MutedText, Panel, PlainButtonLink } from '../../shared/layout/panel';
import { Lines, RowLink, Rows, SplitRow } from '../../shared/lists/list';

const GROUPS: Record<string, [name: string, about: string, to: string][]> = {
  'Look and words': [
    ['Brand', 'Name, logo, colours and type', 'storefront/brand'],
    ['Home page', 'Its sections, in your order', 'storefront/pages/home'],
    ['Pages', 'About, policies, FAQ, campaigns and your own', 'storefront/pages'],
    ['Menus', 'Header, footer, announcement bar and social links', 'storefront/menus'],
  ],
  'Finding products': [
    ['Categories', 'Rename, nest, merge and picture them', 'storefront/categories'],
    ['Brands', 'Rename, merge and picture them', 'storefront/brands'],
    ['Goals', 'Needs such as sleep or energy, with their products', 'storefront/goals'],
    ['Search', 'Synonyms, and searches that found nothing', 'storefront/search'],
    ['Redirects', 'Old links, and addresses that were not found', 'storefront/redirects'],
  ],
  Promises: [['Delivery', 'Fees and days by emirate, express and pickup', 'settings/delivery']],
};

export function Page(): ReactNode {
  return (
    <Screen
      title="Storefront"
      lead="What you save here is live on the next page."
      narrow
      actions={
        <PlainButtonLink href="/" target="_blank" variant="secondary" size="sm">
          View the shop
        </PlainButtonLink>
      }
    >
      {Object.entries(GROUPS).map(([title, screens]) => (
        <Panel key={title} title={title} flush>
          <Rows>
            {screens.map(([name, about, to]) => (
              <SplitRow key={to}>
                <Lines>
                  <RowLink to={`/admin/${to}`}>{name}</RowLink>
                  <MutedText>{about}</MutedText>
                </Lines>
                <Icon path={chevronRightIcon} size={18} />
              </SplitRow>
            ))}
          </Rows>
        </Panel>
      ))}
    </Screen>
  );
}
