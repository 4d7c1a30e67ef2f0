import type { PageProps } from '@afiya/platform';
import { Bdi, rich, TextLink } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Topics } from '../../features/faq/topics';
import { PageFrame } from '../../shared/layout/page-frame';
import type { loader } from './loader';

export function Page({ data: page }: PageProps<typeof loader>): ReactNode {
  return (
    <PageFrame
      title={page.title}
      tabTitle={page.seo_title}
      lead={
        <>
          <Bdi>{page.lead}</Bdi>{' '}
          {rich('If yours is not here, <link>write to us</link>.', {
            link: <TextLink to="/contact" />,
          })}
        </>
      }
      description={page.is_draft ? undefined : page.description}
      measure="text"
    >
      <Topics parts={page.parts} />
    </PageFrame>
  );
}
