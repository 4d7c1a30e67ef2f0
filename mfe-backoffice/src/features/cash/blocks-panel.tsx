import { blockCash, unblockCash, type CashBlock } from '@afiya/contracts/backoffice/cash';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { useHost } from '@afiya/platform';
import { Button, Text, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { shortDate } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { FormDialog } from '../../shared/forms/form';
import { useDialog } from '../../shared/forms/form-drafts';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Inset, MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, SplitRow } from '../../shared/lists/list';
import { Search } from '../../shared/lists/list-filters';
import { useListUrl } from '../../shared/lists/use-list-url';

function BlockDialog({ onClose }: { onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const form = useForm(async ({ contacts = '', reason }) => {
    const { data } = await api.call(blockCash, { body: { contacts: [contacts], reason } });
    await done(`Cash is no longer offered to ${data[0]?.contact}`);
    onClose();
  });
  return (
    <FormDialog title="Block cash" state={form} submit="Block cash" onClose={onClose}>
      <TextField
        label="Phone number or e-mail address"
        hint="They can still order and pay another way"
        {...form.field('contacts')}
      />
      <TextField
        label="Why (optional)"
        hint="Only staff see it"
        maxLength={200}
        {...form.field('reason')}
      />
    </FormDialog>
  );
}

export function BlocksPanel({ data, meta }: { data: CashBlock[]; meta: PageMeta }): ReactNode {
  const [isAdding, setAdding] = useDialog('block');
  const isSearching = useListUrl().get('q') !== '';
  const isCut = meta.total > data.length;
  return (
    <Panel
      title="Blocked"
      aside={
        <Button variant="secondary" size="sm" onClick={() => setAdding(true)}>
          Block cash
        </Button>
      }
      flush
    >
      {(isSearching || isCut || data.length === 0) && (
        <Inset gap={8}>
          {(isSearching || isCut) && <Search label="Phone or e-mail" />}
          <MutedText>
            {isCut
              ? `The latest ${data.length} of ${meta.total}`
              : data.length === 0 && (isSearching ? 'No block matches.' : 'Nobody is blocked.')}
          </MutedText>
        </Inset>
      )}
      <Rows>
        {data.map(({ id, contact, reason, by, at }) => (
          <SplitRow key={id}>
            <Lines>
              <Text strong>{contact}</Text>
              <MutedText>{[shortDate(at), by, reason].filter(Boolean).join(' · ')}</MutedText>
            </Lines>
            <ActionButton
              variant="quiet"
              aria-label={`Lift the block on ${contact}`}
              act={(api) => api.call(unblockCash, { params: { id } })}
              done={`${contact} can pay in cash again`}
            >
              Lift
            </ActionButton>
          </SplitRow>
        ))}
      </Rows>
      {isAdding && <BlockDialog onClose={() => setAdding(false)} />}
    </Panel>
  );
}
