import {
  retryPayment,
  settlePaymentByHand,
  type ManagedOrder,
} from '@afiya/contracts/backoffice/orders';
import { useHost } from '@afiya/platform';
import { Button, formatAed, Row, Text, TextField } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/forms/action-button';
import { FormDialog } from '../../shared/forms/form';
import { useDialog } from '../../shared/forms/form-drafts';
import { useDone, useForm } from '../../shared/forms/use-form';

export type PaymentProblem = NonNullable<ManagedOrder['handling']['payment_problem']>;

interface Props {
  reference: string;
  problem: PaymentProblem;
}

export function describeProblem({ step, amount, is_refused }: PaymentProblem): string {
  const money = formatAed(amount.amount);
  const what =
    step === 'capture'
      ? `${money} has not been collected`
      : `A refund of ${money} has not been made`;
  return `${what}. ${is_refused ? 'The provider refused it' : 'The shop keeps trying'}.`;
}

function SettleDialog({ reference, problem, onClose }: Props & { onClose(): void }): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const money = formatAed(problem.amount.amount);
  const form = useForm(async ({ note = '' }) => {
    await api.call(settlePaymentByHand, { params: { reference }, body: { note } });
    onClose();
    await done(`${reference} is marked as settled`);
  });
  return (
    <FormDialog
      title={`Is ${reference} settled?`}
      state={form}
      submit="Mark as settled"
      isDangerous
      onClose={onClose}
    >
      <Text>
        {problem.step === 'capture'
          ? `This records ${money} as paid, and the provider is not asked for it again.`
          : `This records ${money} as given back and e-mails the shopper. A refund in the provider's dashboard needs no marking: the shop notices it.`}
      </Text>
      <TextField
        label="How it was settled"
        hint="Only staff see this"
        maxLength={200}
        {...form.field('note')}
      />
    </FormDialog>
  );
}

export function PaymentProblemActions({ reference, problem }: Props): ReactNode {
  const [isSettling, setSettling] = useDialog(`settle ${reference}`);
  return (
    <Row gap={8}>
      <ActionButton
        aria-label={`Try again: ${reference}`}
        act={(api) => api.call(retryPayment, { params: { reference } })}
        done={({ data: { handling, payment } }) =>
          handling.payment_problem
            ? {
                type: 'danger',
                message: `It failed again: ${handling.payment_problem.reason}`,
                timeout: 10_000,
              }
            : {
                message: payment.refunding
                  ? `The refund of ${reference} is on its way`
                  : `${reference} is settled`,
              }
        }
      >
        Try again
      </ActionButton>
      <Button
        variant="quiet"
        size="sm"
        aria-label={`Settled another way: ${reference}`}
        onClick={() => setSettling(true)}
      >
        Settled another way
      </Button>
      {isSettling && (
        <SettleDialog reference={reference} problem={problem} onClose={() => setSettling(false)} />
      )}
    </Row>
  );
}
