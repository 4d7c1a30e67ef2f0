import type { PageSummary } from '@afiya/contracts/backoffice/pages';
import { CAMPAIGN_SLUGS, STANDARD_SLUGS } from '@afiya/contracts/catalog/page-paths';
import type { PageProps } from '@afiya/platform';
import { Badge, Button, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { BACK_TO_STOREFRONT } from '../../entities/collection/collection-kinds';
import { editorPath } from '../../entities/content/places';
import { NewPageDialog } from '../../features/page-editor/new-page-dialog';
import { Screen } from '../../features/screen/screen';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, RowLink, Rows, SplitRow } from '../../shared/lists/list';
import type { loader } from './loader';

function PageRows({ pages }: { pages: PageSummary[] }): ReactNode {
  return (
    <Rows>
      {pages.map(({ slug, title, path, status, is_default, has_draft }) => (
        <SplitRow key={slug}>
          <Lines>
            <RowLink to={editorPath(slug)}>
              <bdi>{title}</bdi>
            </RowLink>
            <MutedText>{decodeURIComponent(path)}</MutedText>
          </Lines>
          <Row gap={6}>
            {status === 'live' &&
              (is_default ? <Badge>Default</Badge> : <Badge tone="success">Live</Badge>)}
            {has_draft && <Badge tone="warning">Draft</Badge>}
          </Row>
        </SplitRow>
      ))}
    </Rows>
  );
}

export function Page({ data: pages }: PageProps<typeof loader>): ReactNode {
  const [isAdding, setAdding] = useDialog('new page');
  const own = pages.filter(({ slug }) => !STANDARD_SLUGS.includes(slug));
  const campaigns = pages.filter(({ slug }) => CAMPAIGN_SLUGS.includes(slug));
  return (
    <Screen
      title="Pages"
      lead="Read the default policies before you open: they are promises in your name."
      back={BACK_TO_STOREFRONT}
      narrow
      actions={
        <Button size="sm" onClick={() => setAdding(true)}>
          New page
        </Button>
      }
    >
      <Panel title="Every shop’s pages" flush>
        <PageRows
          pages={pages.filter((page) => !own.includes(page) && !campaigns.includes(page))}
        />
      </Panel>
      <Panel title="Your own pages" flush aside={own.length === 0 && 'None yet'}>
        <PageRows pages={own} />
      </Panel>
      <Panel title="Campaigns" flush aside="Linked only once they have products or your text">
        <PageRows pages={campaigns} />
      </Panel>
      {isAdding && (
        <NewPageDialog taken={pages.map(({ slug }) => slug)} onClose={() => setAdding(false)} />
      )}
    </Screen>
  );
}
