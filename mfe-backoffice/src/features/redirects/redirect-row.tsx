import { deleteRedirect, type ListedRedirect } from '@afiya/contracts/backoffice/redirects';
import { Badge, Button, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { RedirectDialog } from './redirect-dialog';

function readable(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}

export function RedirectRow({ redirect }: { redirect: ListedRedirect }): ReactNode {
  const { id, from, to, state } = redirect;
  const [isEditing, setEditing] = useDialog(`redirect ${id}`);

  return (
    <WrappingRow>
      <Lines>
        <b>{from}</b>
        <MutedText>Leads to {readable(to)}</MutedText>
        {state === 'broken' && <Badge tone="danger">Ends at no page</Badge>}
        {state === 'unused' && <Badge>Unused: a page has this address</Badge>}
      </Lines>
      <Row gap={4}>
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Edit ${from}`}
          onClick={() => setEditing(true)}
        >
          Edit
        </Button>
        <ActionButton
          variant="quiet"
          aria-label={`Delete ${from}`}
          act={(api) => api.call(deleteRedirect, { params: { id } })}
          done="The redirect is deleted"
          ask={{
            title: 'Delete this redirect?',
            text: `${from} will no longer lead to ${readable(to)}.`,
            confirm: 'Delete it',
            isDangerous: true,
          }}
        >
          Delete
        </ActionButton>
      </Row>
      {isEditing && <RedirectDialog redirect={redirect} onClose={() => setEditing(false)} />}
    </WrappingRow>
  );
}
