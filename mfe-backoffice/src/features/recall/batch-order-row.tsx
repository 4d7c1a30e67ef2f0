import { SETTLEMENTS } from '@afiya/contracts/backoffice/batch-fields';
import { settleRecall, type BatchOrder } from '@afiya/contracts/backoffice/recalls';
import { Badge, Row, type BadgeTone } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { STATUSES } from '../../entities/order/order-labels';
import { pluralise, shortDate } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { DialogButton } from '../../shared/forms/dialog-button';
import { orderPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { AboveRowLink, Lines, RowLink, WrappingRow } from '../../shared/lists/list';
import { RecallRefundDialog, SettleDialog } from './settle-dialogs';

const TONES: Record<string, BadgeTone> = { open: 'warning', returning: 'info' };

export function BatchOrderRow({
  batchId,
  isRecalled,
  order,
}: {
  batchId: number;
  isRecalled: boolean;
  order: BatchOrder;
}): ReactNode {
  const { reference, settlement, emailed_at: emailedAt } = order;
  const status = STATUSES[order.status];
  const button = {
    about: reference,
    size: 'sm',
    props: { batchId, reference },
    when: settlement === 'open',
  } as const;
  return (
    <WrappingRow>
      <Lines>
        <Row gap={6}>
          <RowLink to={orderPath(reference)} aria-label={`${order.name} ${reference}`}>
            <bdi>{order.name || 'A former customer'}</bdi>
          </RowLink>
          <Badge tone={status.tone}>{status.label}</Badge>
          {isRecalled && !order.has_left && <Badge tone="danger">Held</Badge>}
          {settlement && settlement !== 'unknown' && (
            <Badge tone={TONES[settlement] ?? 'success'}>{SETTLEMENTS[settlement]}</Badge>
          )}
        </Row>
        <MutedText>
          {reference} · {shortDate(order.created_at)} · {pluralise(order.units, 'unit')}
        </MutedText>
        {settlement && (
          <MutedText>
            {[
              order.phone_number,
              emailedAt ? `E-mailed ${shortDate(emailedAt)}` : order.email || 'No e-mail address',
            ]
              .filter(Boolean)
              .join(' · ')}
          </MutedText>
        )}
      </Lines>
      {settlement && (
        <AboveRowLink>
          <Row gap={8}>
            <DialogButton label="Refund" dialog={RecallRefundDialog} {...button} />
            <DialogButton label="Mark settled" dialog={SettleDialog} {...button} />
            {settlement === 'by_hand' && (
              <ActionButton
                variant="quiet"
                aria-label={`Reopen: ${reference}`}
                act={(api) =>
                  api.call(settleRecall, {
                    params: { id: batchId, reference },
                    body: { is_settled: false },
                  })
                }
                done={`${reference} is no longer marked as settled`}
              >
                Reopen
              </ActionButton>
            )}
          </Row>
        </AboveRowLink>
      )}
    </WrappingRow>
  );
}
