import { HOME_SLUG } from '@afiya/contracts/catalog/page-paths';
import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { BACK_TO_STOREFRONT } from '../../entities/collection/collection-kinds';
import { PageForm } from '../../features/page-editor/page-form';
import { Screen } from '../../features/screen/screen';
import { HasArabic } from '../../shared/forms/translated';
import type { loader } from './loader';

export function Page({ data: { page, places, hasArabic } }: PageProps<typeof loader>): ReactNode {
  const isHome = page.slug === HOME_SLUG;
  return (
    <Screen
      title={isHome ? 'Home page' : page.title}
      back={isHome ? BACK_TO_STOREFRONT : { to: '/admin/storefront/pages', label: 'Pages' }}
    >
      <HasArabic value={hasArabic}>
        <PageForm key={page.slug} page={page} places={places} />
      </HasArabic>
    </Screen>
  );
}
