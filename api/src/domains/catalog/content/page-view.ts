import type { PageContent, PageSection } from '@afiya/contracts/backoffice/pages';
import { pagePath } from '@afiya/contracts/catalog/page-paths';
import type { ShownPage, ShownSection } from '@afiya/contracts/catalog/pages';
import { SECTION_LOOKS } from '@afiya/contracts/catalog/section-kinds';
import type { Translate } from '@afiya/contracts/i18n/format-message';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { plainText } from '../saving/clean-description';
import { inLocale } from '../translations/in-locale';
import { isOnNow } from './content-changes';
import { CAMPAIGNS } from './defaults/campaigns';
import { fillText, textParts, type TextContext } from './page-text';

export interface ViewContext extends TextContext {
  t: Translate;
  now: Date;
  /** The name of the category, brand or goal that a rule names. Empty for any other rule. */
  listName(rule: string, slug: string): string;
}

type Bilingual<Field extends string> = Record<Field | `${Field}_ar`, string>;

export function shownText<Field extends string>(
  holder: Bilingual<Field>,
  field: Field,
  locale: Locale,
): string {
  return inLocale(locale, holder[field], holder[`${field}_ar`]);
}

function linksOf(section: PageSection, { locale, t }: ViewContext): ShownSection['links'] {
  if (section.type === 'campaigns')
    return CAMPAIGNS.map(({ slug, tag, name, teaser }) => ({
      label: t(name),
      text: t(teaser),
      to: pagePath(slug),
      tag,
    }));
  const button = {
    label: shownText(section, 'button_label', locale),
    to: section.button_to,
  };
  return button.to ? [button] : [];
}

function showSection(section: PageSection, context: ViewContext): ShownSection {
  const { id, type, look, picture_url: url, rule, rule_value, product_ids, count } = section;
  const text = (field: 'eyebrow' | 'title' | 'text' | 'picture_alt'): string =>
    fillText(shownText(section, field, context.locale), context);
  const looks = SECTION_LOOKS[type] ?? [''];
  return {
    id,
    type,
    look: looks.includes(look) ? look : (looks[0] ?? ''),
    eyebrow: text('eyebrow'),
    title: text('title') || (type === 'products' ? context.listName(rule, rule_value) : ''),
    text: text('text'),
    parts: textParts(shownText(section, 'body_html', context.locale), context),
    picture: url ? { url, alt: text('picture_alt') } : null,
    links: linksOf(section, context)
      .map((link) => ({ ...link, to: context.destination(link.to) }))
      .filter(({ to }) => to),
    rule,
    rule_value,
    product_ids,
    count,
  };
}

/** A page as shoppers see it now, in one language. */
export function showPage(
  slug: string,
  content: PageContent,
  context: ViewContext,
): Omit<ShownPage, 'is_draft'> {
  const text = (field: 'title' | 'lead' | 'seo_title' | 'seo_description'): string =>
    fillText(shownText(content, field, context.locale), context);
  const body = shownText(content, 'body_html', context.locale);
  const parts = textParts(body, context, slug === 'faq');
  const sections = content.sections
    .filter((section) => !section.hidden && isOnNow(section, context.now))
    .map((section) => showSection(section, context));
  // An English title for search engines would hide an Arabic one of the page's own.
  const hasOnlyEnglish = context.locale === 'ar' && !content.seo_title_ar && content.title_ar;
  const opening =
    sections.find((section) => section.text)?.text ?? plainText(parts[0]?.html ?? '').slice(0, 320);
  return {
    slug,
    title: text('title'),
    lead: text('lead'),
    seo_title: (!hasOnlyEnglish && text('seo_title')) || text('title'),
    description: text('seo_description') || text('lead') || opening || text('title'),
    parts,
    sections,
  };
}
