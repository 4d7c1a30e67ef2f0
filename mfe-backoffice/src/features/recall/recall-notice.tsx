import type { ManagedBatch } from '@afiya/contracts/backoffice/batches';
import { liftRecall, type listBatchOrders } from '@afiya/contracts/backoffice/recalls';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import { Notice, Row, Stack } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { formatCount, pluralise, shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { DialogButton } from '../../shared/forms/dialog-button';
import { NoticeDialog } from './notice-dialog';

type Counts = EndpointAnswer<typeof listBatchOrders>['counts'];

function progressOf(
  isAnnounced: boolean,
  { sent, emailed, without_email, settled }: Counts,
): string {
  if (sent === 0) return 'No order has left the shop with it.';
  return [
    isAnnounced
      ? `${formatCount(emailed)} of ${pluralise(sent, 'sent order')} e-mailed, and ${formatCount(settled)} settled.`
      : `${pluralise(sent, 'order')} left the shop with it, and nobody has been told yet.`,
    without_email > 0 &&
      `${formatCount(without_email)} cannot be e-mailed: phone those who have a number.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How a recall stands, and its next step. */
export function RecallNotice({
  batch,
  counts,
}: {
  batch: ManagedBatch;
  counts: Counts;
}): ReactNode {
  const { id, code, recall } = batch;
  if (!recall) return null;
  const isAnnounced = recall.notice !== undefined;
  return (
    <Notice tone={counts.settled === counts.sent && counts.unsent === 0 ? 'info' : 'warning'}>
      <Stack gap={8}>
        <p>
          <b>Recalled on {shortMoment(recall.at)}.</b> <bdi>{recall.reason}</bdi>
        </p>
        <p>
          {progressOf(isAnnounced, counts)}
          {counts.unsent > 0 &&
            ` Held until they have other units: ${pluralise(counts.unsent, 'order')}.`}
          {recall.notice?.remedy === 'refund' &&
            counts.settled < counts.sent &&
            ' You promised a refund: make it on each order below.'}
        </p>
        <Row gap={8}>
          <DialogButton
            label="Tell the shoppers"
            variant="primary"
            size="sm"
            dialog={NoticeDialog}
            props={{ batch }}
            when={!isAnnounced && counts.sent > 0}
          />
          {!isAnnounced && (
            <ActionButton
              act={(api) => api.call(liftRecall, { params: { id } })}
              done={`The recall of batch ${code} is lifted`}
              ask={{
                title: `Lift the recall of batch ${code}?`,
                text: 'Its units go back on sale if they are not too old, and its orders are no longer held.',
                confirm: 'Lift the recall',
                isDangerous: true,
              }}
            >
              Lift the recall
            </ActionButton>
          )}
        </Row>
      </Stack>
    </Notice>
  );
}
