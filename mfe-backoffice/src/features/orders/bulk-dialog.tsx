import { setOrderStatuses, type MoveOutcome } from '@afiya/contracts/backoffice/bulk-orders';
import { useHost } from '@afiya/platform';
import { Button, Dialog, fontSize, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { CourierField, rememberCourier } from '../../entities/courier/courier-field';
import { pluralise } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { orderPath } from '../../shared/layout/admin-sections';
import { MutedText } from '../../shared/layout/panel';
import { Lines } from '../../shared/lists/list';

export const BULK_STEPS = {
  packed: { verb: 'Pack', done: 'packed', effect: 'Each is marked as packed.' },
  dispatched: {
    verb: 'Dispatch',
    done: 'dispatched',
    effect: 'Each shopper gets an e-mail that their order is on the way.',
  },
  ready_for_pickup: {
    verb: 'Mark ready',
    done: 'ready for pickup',
    effect: 'Each shopper gets an e-mail that their order can be collected.',
  },
  delivered: {
    verb: 'Deliver',
    done: 'delivered',
    effect: 'Any cash that is due is recorded as paid, and the orders can no longer be cancelled.',
  },
};

export type BulkStep = keyof typeof BULK_STEPS;

/** So that no call is a long one, and the person sees it getting on. */
const AT_ONCE = 50;

const Outcomes = styled.ul({
  display: 'grid',
  gap: 10,
  padding: 0,
  listStyle: 'none',
  fontSize: fontSize.sm,
});

export function BulkStatusDialog({
  references,
  status,
  onClose,
}: {
  references: string[];
  status: BulkStep;
  onClose(): void;
}): ReactNode {
  const { api } = useHost();
  const done = useDone();
  const { revalidate } = useRevalidator();
  const [outcomes, setOutcomes] = useState<MoveOutcome[]>([]);
  const { verb, effect, done: past } = BULK_STEPS[status];
  const others = (all: MoveOutcome[]) => all.filter(({ message }) => message);

  const form = useForm(async ({ courier }) => {
    if (courier !== undefined) rememberCourier(courier);
    // After a lost connection it goes on from where it stopped.
    let all = outcomes;
    while (all.length < references.length) {
      const body = {
        references: references.slice(all.length, all.length + AT_ONCE),
        status,
        courier: courier || undefined,
      };
      all = [
        ...all,
        ...(
          await api.call(
            setOrderStatuses,
            { body },
            { attempt: `${status} ${body.references[0]} ${body.references.length}` },
          )
        ).data,
      ];
      setOutcomes(all);
    }
    if (others(all).length > 0) return revalidate();
    await done(`${pluralise(all.length, 'order')} ${past}`);
    onClose();
  });

  if (outcomes.length === references.length && others(outcomes).length > 0) {
    return (
      <Dialog
        title={`${outcomes.length - others(outcomes).length} of ${pluralise(outcomes.length, 'order')} ${past}`}
        onClose={onClose}
        width={560}
        footer={
          <Button onClick={onClose} data-autofocus>
            Close
          </Button>
        }
      >
        <Outcomes aria-label="Orders that did not move">
          {others(outcomes).map(({ reference, ok, message }) => (
            <Lines as="li" key={reference}>
              <TextLink to={orderPath(reference)}>{reference}</TextLink>
              <Text tone={ok ? 'muted' : 'danger'}>{message}</Text>
            </Lines>
          ))}
        </Outcomes>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={`${verb} ${pluralise(references.length, 'order')}`}
      state={form}
      submit={verb}
      onClose={onClose}
    >
      <Text>{effect} One that cannot move is listed afterwards.</Text>
      {status === 'dispatched' && <CourierField {...form.field('courier')} />}
      <MutedText role="status">
        {outcomes.length > 0 && `${outcomes.length} of ${references.length} done`}
      </MutedText>
    </FormDialog>
  );
}
