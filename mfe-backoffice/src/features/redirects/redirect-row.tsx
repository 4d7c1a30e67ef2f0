import { deleteRedirect, type ListedRedirect } from '@afiya/contracts/backoffice/redirects';
import { Badge, Row } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { useDialog } from '../../shared/forms/form-drafts';
import { MutedText } from '../../shared/layout/panel';
import { Lines, WrappingRow } from '../../shared/lists/list';
import { DeleteButton, EditButton } from '../../shared/lists/row-buttons';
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
        <EditButton name={from} onClick={() => setEditing(true)} />
        <DeleteButton
          name={from}
          act={(api) => api.call(deleteRedirect, { params: { id } })}
          done="The redirect is deleted"
          ask={{
            title: 'Delete this redirect?',
            text: `${from} will no longer lead to ${readable(to)}.`,
          }}
        />
      </Row>
      {isEditing && <RedirectDialog redirect={redirect} onClose={() => setEditing(false)} />}
    </WrappingRow>
  );
}
