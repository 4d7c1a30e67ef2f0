import { HOME_SLUG, pagePath, STANDARD_SLUGS } from '@afiya/contracts/catalog/page-paths';
import { getPage, type ShownPage } from '@afiya/contracts/catalog/pages';
import { splitLocale } from '@afiya/contracts/i18n/locale';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
import { fillSections, type FilledSection } from '../../features/content/fill-sections';
import { orNotFound } from '../../shared/or-not-found';
import { organization } from '../../shared/page-meta/organization';
import { describePage, type PageMeta } from '../../shared/page-meta/page-meta';

interface ContentData {
  meta: PageMeta;
  page: Omit<ShownPage, 'sections' | 'seo_title' | 'description'>;
  sections: FilledSection[];
}

export async function loader(args: LoaderArgs): Promise<ContentData> {
  const { host, url, params, signal } = args;
  const asked = params.slug ?? (splitLocale(url.pathname)[1].split('/')[1] || HOME_SLUG);
  const slug = asked.normalize('NFC').toLowerCase();
  const path = pagePath(slug);
  if (params.slug && STANDARD_SLUGS.includes(slug)) throw redirect(path + url.search, 301);

  const query = { token: url.searchParams.get('token') ?? undefined };
  const { data } = await orNotFound(
    host.api.call(getPage, { params: { slug }, query }, { signal }),
    t('Page not found: {path}', { path }),
  );
  const { sections: shown, seo_title, description, ...page } = data;
  const sections = await fillSections(args, shown, slug === HOME_SLUG);
  const hero = sections.find((section) => section.type === 'hero');

  const meta = describePage(host, {
    title: seo_title,
    crumb: page.title,
    description,
    path,
    // The home page stands for the whole shop, so the merchant's sharing picture comes first.
    image:
      (slug === HOME_SLUG && host.store.read(settingsSlice).share_image_url) ||
      (hero?.picture?.url ?? hero?.pictures[0]),
    indexed: !page.is_draft,
    structured: slug === HOME_SLUG || slug === 'about' ? [organization(host)] : [],
  });
  return { meta, page, sections };
}
