import { updateBatch, type ManagedBatch } from '@afiya/contracts/backoffice/batches';
import type { ReactNode } from 'react';
import { MarkdownButton } from '../../entities/batch/markdown-button';
import { ActionButton } from '../../shared/forms/action-button';
import { DialogButton } from '../../shared/forms/dialog-button';
import { CorrectDialog, CountDialog, RecallDialog, WriteOffDialog } from './batch-dialogs';

export function BatchActions({ batch }: { batch: ManagedBatch }): ReactNode {
  const { id, code, state, quantity } = batch;
  const isSelling = state === 'on_sale' && quantity > 0 && !batch.is_deleted;
  return (
    <>
      {isSelling && <MarkdownButton batch={batch} />}
      {isSelling && batch.markdown_percent && (
        <ActionButton
          act={(api) => api.call(updateBatch, { params: { id }, body: { markdown_percent: null } })}
          done={`The markdown of batch ${code} has ended`}
        >
          End markdown
        </ActionButton>
      )}
      <DialogButton label="Count" size="sm" dialog={CountDialog} props={{ batch }} />
      <DialogButton
        label="Write off"
        size="sm"
        dialog={WriteOffDialog}
        props={{ batch }}
        when={quantity > 0}
      />
      <DialogButton label="Correct" size="sm" dialog={CorrectDialog} props={{ batch }} />
      <DialogButton
        label="Recall"
        size="sm"
        variant="danger"
        dialog={RecallDialog}
        props={{ batch }}
        when={state !== 'recalled'}
      />
    </>
  );
}
