import type { PageProps } from '@afiya/platform';
import type { ReactNode } from 'react';
import { BACK_TO_STOREFRONT } from '../../entities/collection/collection-kinds';
import { LinkSuggestions } from '../../entities/content/link-field';
import { MenusForm } from '../../features/menus/menus-form';
import { Screen } from '../../features/screen/screen';
import { HasArabic } from '../../shared/forms/translated';
import type { loader } from './loader';

export function Page({ data: { menus, places, hasArabic } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Menus"
      lead="The header always begins with Shop, which lists your categories, brands and goals."
      back={BACK_TO_STOREFRONT}
      narrow
    >
      <HasArabic value={hasArabic}>
        <MenusForm menus={menus} />
      </HasArabic>
      <LinkSuggestions places={places} />
    </Screen>
  );
}
