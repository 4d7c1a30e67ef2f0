import type { PageProps } from '@afiya/platform';
import { Notice, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Screen } from '../../features/screen/screen';
import { TranslationSheet } from '../../features/translations/translation-sheet';
import { UntranslatedList } from '../../features/translations/untranslated-list';
import type { loader } from './loader';

export function Page({ data: { hasArabic, ...data } }: PageProps<typeof loader>): ReactNode {
  return (
    <Screen
      title="Translations"
      lead="Whatever has no Arabic shows in English"
      back={{ to: '/admin/products', label: 'Products' }}
      narrow
    >
      {!hasArabic && (
        <Notice>
          <p>
            Shoppers see no Arabic yet. You can translate first, then{' '}
            <TextLink to="/admin/settings">turn it on in Settings</TextLink>.
          </p>
        </Notice>
      )}
      <TranslationSheet hasGaps={Object.values(data.counts).some(Boolean)} />
      <UntranslatedList {...data} />
    </Screen>
  );
}
