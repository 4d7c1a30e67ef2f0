import type { ManagedPage } from '@afiya/contracts/backoffice/pages';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import { Row, Text } from '@afiya/shared-ui';
import { use, type ReactNode } from 'react';
import { Submit } from '../../shared/forms/form';
import { HasArabic } from '../../shared/forms/translated';
import type { FormState } from '../../shared/forms/use-form';
import { MutedText, Panel, PlainButtonLink } from '../../shared/layout/panel';

function statusOf({ status, is_default, has_draft }: ManagedPage): string {
  if (status !== 'live')
    return 'It is a draft. Shoppers cannot open it, and links to it are left out.';
  const seen = is_default ? 'Shoppers see the page that the shop came with.' : 'It is live.';
  return has_draft ? `${seen} You are editing a draft, which they do not see.` : seen;
}

interface Props {
  page: ManagedPage;
  form: FormState;
  isDirty: boolean;
  onSaveDraft(): void;
}

export function PublishingPanel({ page, form, isDirty, onSaveDraft }: Props): ReactNode {
  const locales: Locale[] = use(HasArabic) ? ['en', 'ar'] : ['en'];
  const { preview_path, path, status } = page;
  const verb = preview_path ? 'Preview' : 'View';
  return (
    <Panel title="Publishing">
      <Text size="sm">{statusOf(page)}</Text>
      <Row gap={8}>
        <Submit state={form} variant="secondary" size="sm" onClick={onSaveDraft}>
          Save draft
        </Submit>
        {!isDirty &&
          (preview_path || status === 'live') &&
          locales.map((locale) => (
            <PlainButtonLink
              key={locale}
              href={localePath(locale, preview_path ?? path)}
              target="_blank"
              variant="quiet"
              size="sm"
            >
              {locale === 'ar' ? `${verb} in Arabic` : verb}
            </PlainButtonLink>
          ))}
      </Row>
      {isDirty && <MutedText>Save a draft to preview it in the shop.</MutedText>}
    </Panel>
  );
}
