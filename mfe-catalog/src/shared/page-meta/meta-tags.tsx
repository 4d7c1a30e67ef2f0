import { PageTitle, useSettings } from '@afiya/platform';
import { locale } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import type { PageMeta } from './page-meta';

export function MetaTags({ meta }: { meta: PageMeta }): ReactNode {
  const { title, description, url, image, type } = meta;
  const openGraph = {
    title,
    description,
    url,
    image,
    type,
    site_name: useSettings().shop_name,
    locale: locale !== 'en' && `${locale}_AE`,
  };
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <meta name="description" content={description} />
      {meta.indexed ? (
        <link rel="canonical" href={url} />
      ) : (
        <meta name="robots" content="noindex" />
      )}
      {Object.entries(openGraph).map(
        ([key, content]) => content && <meta key={key} property={`og:${key}`} content={content} />,
      )}
      {meta.structured.map((json, place) => (
        <script key={place} type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />
      ))}
    </>
  );
}
