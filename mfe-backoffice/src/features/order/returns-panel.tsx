import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import type { OrderReturn } from '@afiya/contracts/cart-checkout/order';
import {
  Badge,
  Button,
  formatAed,
  Row,
  Stack,
  Text,
  TextLink,
  type BadgeTone,
} from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { shortMoment } from '../../shared/formatting';
import { ActionButton } from '../../shared/forms/action-button';
import { orderPath } from '../../shared/layout/admin-sections';
import { MutedText, Panel } from '../../shared/layout/panel';
import { Lines, Rows, ShopperText } from '../../shared/lists/list';
import { useCan } from '../../shared/use-can';
import {
  AnswerDialog,
  nameOfLine,
  ReceiveDialog,
  ReturnRefundDialog,
  takeStep,
} from './return-dialogs';

const TONES: Partial<Record<OrderReturn['status'], BadgeTone>> = {
  requested: 'warning',
  approved: 'info',
  received: 'warning',
  refunded: 'success',
  replaced: 'success',
};

const LABELS = { approve: 'Approve', receive: 'Receive', refund: 'Refund', decline: 'Decline' };

type Step = keyof typeof LABELS;

const STEPS: Partial<Record<OrderReturn['status'], Step[]>> = {
  requested: ['approve', 'decline'],
  approved: ['receive', 'decline'],
  received: ['refund'],
};

function ReturnSteps({ order, one }: { order: ManagedOrder; one: OrderReturn }): ReactNode {
  const [open, setOpen] = useState<Step | null>(null);
  const dialog = { order, one, onClose: () => setOpen(null) };
  const steps = STEPS[one.status];
  return (
    <>
      {steps && (
        <Row gap={8}>
          {steps.map((step, at) => (
            <Button
              key={step}
              size="sm"
              variant={at === 0 ? 'primary' : 'secondary'}
              aria-label={`${LABELS[step]} return ${one.id}`}
              onClick={() => setOpen(step)}
            >
              {LABELS[step]}
            </Button>
          ))}
          {one.status === 'received' && (
            <ActionButton
              act={(api) => takeStep(api, order, one, { step: 'replace' })}
              done="The replacement is in To pack"
              ask={{
                title: 'Send a replacement?',
                text: 'The same items go to the same address, as a new order at no charge.',
                confirm: 'Send a replacement',
              }}
            >
              Send a replacement
            </ActionButton>
          )}
        </Row>
      )}
      {(open === 'approve' || open === 'decline') && <AnswerDialog {...dialog} step={open} />}
      {open === 'receive' && <ReceiveDialog {...dialog} />}
      {open === 'refund' && <ReturnRefundDialog {...dialog} />}
    </>
  );
}

export function ReturnsPanel({ order }: { order: ManagedOrder }): ReactNode {
  const isManager = useCan('manager');
  if (!order.returns?.length) return null;
  return (
    <Panel title="Returns" flush>
      <Rows>
        {order.returns.map((one) => (
          <Stack as="li" gap={8} key={one.id}>
            <Row gap={8}>
              <Badge tone={TONES[one.status]}>{one.status_label}</Badge>
              <MutedText>
                Return {one.id} · {shortMoment(one.requested_at)}
                {one.refunded && ` · ${formatAed(one.refunded.amount)}`}
              </MutedText>
              {one.replacement && (
                <TextLink to={orderPath(one.replacement)}>{one.replacement}</TextLink>
              )}
            </Row>
            <Lines>
              {one.lines.map(({ line_id, quantity }) => (
                <Text key={line_id} strong>
                  {quantity} × <bdi>{nameOfLine(order, line_id)}</bdi>
                </Text>
              ))}
              <ShopperText dir="auto">{one.reason}</ShopperText>
              {one.reply && (
                <MutedText>
                  You wrote: <bdi>{one.reply}</bdi>
                </MutedText>
              )}
            </Lines>
            {isManager && <ReturnSteps order={order} one={one} />}
          </Stack>
        ))}
      </Rows>
    </Panel>
  );
}
