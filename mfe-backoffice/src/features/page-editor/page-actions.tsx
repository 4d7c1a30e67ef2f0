import {
  deletePage,
  discardPageDraft,
  restorePage,
  savePage,
  type ManagedPage,
} from '@afiya/contracts/backoffice/pages';
import { STANDARD_SLUGS } from '@afiya/contracts/catalog/page-paths';
import { Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { ActionButton } from '../../shared/forms/action-button';
import { Panel } from '../../shared/layout/panel';

/** What replaces or removes a whole page. Each names the version that the screen shows. */
export function PageActions({ page }: { page: ManagedPage }): ReactNode {
  const navigate = useNavigate();
  const { slug, title, version, status, has_draft, has_previous, is_default } = page;
  const input = { params: { slug }, body: { version } };
  const isStandard = STANDARD_SLUGS.includes(slug);
  const isLive = status === 'live';
  if (version === 0) return null;

  return (
    <Panel title="Versions">
      <Row gap={8}>
        {has_previous && (
          <ActionButton
            type="button"
            act={(api) => api.call(restorePage, input)}
            done="The version before is live again"
            ask={{
              title: 'Restore the version before?',
              text: 'It goes live at once. The one that it replaces can be restored in turn.',
              confirm: 'Restore',
            }}
          >
            Restore the version before
          </ActionButton>
        )}
        {has_draft && isLive && (
          <ActionButton
            type="button"
            act={(api) => api.call(discardPageDraft, input)}
            done="The draft is thrown away"
            ask={{
              title: 'Throw the draft away?',
              text: 'The live page stays as it is.',
              confirm: 'Throw away',
              isDangerous: true,
            }}
          >
            Throw the draft away
          </ActionButton>
        )}
        {isLive && !isStandard && (
          <ActionButton
            type="button"
            act={(api) =>
              api.call(savePage, { ...input, body: { version, title, status: 'draft' } })
            }
            done={`${title} is a draft again`}
          >
            Unpublish
          </ActionButton>
        )}
        {isStandard && !is_default && (
          <ActionButton
            type="button"
            act={(api) => api.call(deletePage, input)}
            done="The default page is back"
            ask={{
              title: 'Go back to the default page?',
              text: 'Your versions of this page are deleted.',
              confirm: 'Go back to it',
              isDangerous: true,
            }}
          >
            Use the default page
          </ActionButton>
        )}
        {!isStandard && (
          <ActionButton
            type="button"
            act={(api) =>
              api
                .call(deletePage, input)
                .then(() => navigate('/admin/storefront/pages', { replace: true }))
            }
            done={`${title} is deleted`}
            ask={{
              title: `Delete ${title}?`,
              text: 'Its address stops working, and links to it are left out.',
              confirm: 'Delete',
              isDangerous: true,
            }}
          >
            Delete
          </ActionButton>
        )}
      </Row>
    </Panel>
  );
}
