import {
  getManagedPage,
  savePage,
  savePageDraft,
  type ManagedPage,
} from '@afiya/contracts/backoffice/pages';
import { HOME_SLUG, STANDARD_SLUGS, TEXT_ONLY_SLUGS } from '@afiya/contracts/catalog/page-paths';
import { useHost } from '@afiya/platform';
import { TextField } from '@afiya/shared-ui';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { BilingualField } from '../../entities/content/bilingual-field';
import { LinkSuggestions } from '../../entities/content/link-field';
import { bind, type Part } from '../../entities/content/part';
import { editorPath, type Places } from '../../entities/content/places';
import { useEdits } from '../../entities/content/use-edits';
import type { PictureUploads } from '../../entities/picture/use-picture-uploads';
import { Form } from '../../shared/forms/form';
import { SaveBar } from '../../shared/forms/save-bar';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Columns, MutedText, Panel, PanelColumn } from '../../shared/layout/panel';
import { PageActions } from './page-actions';
import { PendingUploads } from './picture-choice';
import { PublishingPanel } from './publishing-panel';
import { BodyEditors } from './rich-editor';
import { SectionList } from './section-list';

const KEY_NAMES: Record<string, string> = {
  lead: 'introduction',
  body_html: 'text',
  seo_title: 'title for search engines',
  seo_description: 'description',
  slug: 'address',
};

function nameOf(key: string): string {
  const plain = key.replace(/_ar$/, '');
  return `the ${KEY_NAMES[plain] ?? plain}${plain === key ? '' : ' in Arabic'}`;
}

const hasText = (page: ManagedPage): boolean => Boolean(page.body_html || page.body_html_ar);

export function PageForm({
  page: loaded,
  places,
}: {
  page: ManagedPage;
  places: Places;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const navigate = useNavigate();
  const params = { slug: loaded.slug };
  const edits = useEdits({ loaded, reload: () => api.call(getManagedPage, { params }), nameOf });
  const [pending] = useState(() => new Set<PictureUploads['finish']>());
  const wantsDraft = useRef(false);

  const form = useForm(
    async () => {
      const isDraft = wantsDraft.current;
      wantsDraft.current = false;
      await Promise.all([...pending].map((finish) => finish()));
      let wanted = params.slug;
      const after = await edits.save((body) => {
        wanted = body.slug;
        if (!isDraft) return api.call(savePage, { params, body: { ...body, status: 'live' } });
        // A page that is not live can take its new address at once.
        return body.status === 'live'
          ? api.call(savePageDraft, { params, body })
          : api.call(savePage, { params, body: { ...body, status: 'draft' } });
      });
      // A live page's draft has no address of its own, so a new one waits here for Publish.
      if (after.slug !== wanted) edits.change(() => ({ slug: wanted }));
      if (after.slug !== params.slug) await navigate(editorPath(after.slug), { replace: true });
      await done(isDraft ? 'The draft is saved' : `${after.title} is live`);
    },
    { hasOwnDraft: true },
  );

  const page: Part<ManagedPage> = { value: edits.draft, change: edits.change, field: form.field };
  const { slug } = params;
  const isHome = slug === HOME_SLUG;
  const hasUnsavedContent =
    JSON.stringify({ ...edits.draft, slug: edits.saved.slug }) !== JSON.stringify(edits.saved);
  const opensWithHero = edits.draft.sections[0]?.type === 'hero';

  return (
    <PendingUploads value={pending}>
      <Form state={form}>
        <Columns>
          <PanelColumn>
            {!isHome && (
              <Panel title="Title and text">
                <BilingualField
                  part={page}
                  name="title"
                  label="Title"
                  hint={
                    opensWithHero
                      ? 'The page opens with its hero, so this names it in the trail and the tab.'
                      : undefined
                  }
                />
                {!opensWithHero && (
                  <BilingualField part={page} name="lead" label="Introduction" optional isLong />
                )}
                {(!opensWithHero || hasText(edits.saved) || hasText(edits.draft)) && (
                  <BodyEditors part={page} />
                )}
                <MutedText>
                  {slug === 'faq' && 'A heading is a topic, and a subheading is a question. '}
                  {
                    'Words such as {{shop_name}} and {{shop_email}} are filled in from your settings.'
                  }
                </MutedText>
              </Panel>
            )}
            {!TEXT_ONLY_SLUGS.includes(slug) && (
              <SectionList page={page} form={form} places={places} />
            )}
          </PanelColumn>
          <PanelColumn>
            <PublishingPanel
              page={edits.saved}
              form={form}
              isDirty={hasUnsavedContent}
              onSaveDraft={() => (wantsDraft.current = true)}
            />
            <Panel title="Search engines">
              <BilingualField
                part={page}
                name="seo_title"
                label="Title in search results"
                optional
              />
              <BilingualField
                part={page}
                name="seo_description"
                label="Description"
                optional
                isLong
              />
              {!STANDARD_SLUGS.includes(slug) && (
                <TextField
                  label="Address"
                  dir="auto"
                  autoCapitalize="none"
                  spellCheck={false}
                  hint={`/pages/${edits.draft.slug}. It changes when you publish, and the old one then leads here.`}
                  {...bind(page, 'slug')}
                />
              )}
            </Panel>
            {!edits.isDirty && <PageActions page={edits.saved} />}
          </PanelColumn>
        </Columns>
        <SaveBar state={form} isDirty={edits.isDirty} label="Publish" />
      </Form>
      <LinkSuggestions places={places} />
    </PendingUploads>
  );
}
