import { ApiError, useHost } from '@afiya/platform';
import { Button, Dialog, Notice, Row, Stack, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { redeem, type Account, type Reward } from '../../entities/points/endpoints';
import { formatCount, formatPoints } from '../../entities/points/format-points';
import { RewardList } from '../../entities/points/reward-list';

function Confirmation({ reward, onClose }: { reward: Reward; onClose(): void }): ReactNode {
  const host = useHost();
  const { revalidate } = useRevalidator();
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const { points, dirhams } = reward;

  async function spend(): Promise<void> {
    setBusy(true);
    setProblem('');
    try {
      // Tries of one attempt share an idempotency key, so a lost answer cannot cost twice.
      await host.api.call(redeem, { body: { points } }, { attempt: `redeem ${points} points` });
      await revalidate();
      host.toast.show({ type: 'success', message: `You have a code for AED ${dirhams} off` });
      onClose();
    } catch (error) {
      if (!(error instanceof ApiError)) host.report(error);
      setProblem(error instanceof ApiError ? error.message : 'Something went wrong');
      setBusy(false);
    }
  }

  const footer = (
    <Row gap={8}>
      <Button busy={isBusy} onClick={spend}>
        Spend {formatPoints(points)}
      </Button>
      <Button variant="quiet" onClick={onClose} data-autofocus>
        Not now
      </Button>
    </Row>
  );
  return (
    <Dialog title={`AED ${dirhams} off an order`} onClose={onClose} footer={footer}>
      <Stack>
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Text>You will get a code that works once, and does not expire.</Text>
      </Stack>
    </Dialog>
  );
}

export function Rewards({ account: { rewards, balance } }: { account: Account }): ReactNode {
  const [chosen, setChosen] = useState<Reward>();
  const action = (reward: Reward) =>
    balance >= reward.points ? (
      <Button
        size="sm"
        aria-label={`Redeem AED ${reward.dirhams} off`}
        onClick={() => setChosen(reward)}
      >
        Redeem
      </Button>
    ) : (
      <Text size="sm" tone="muted">
        {formatCount(reward.points - balance)} to go
      </Text>
    );
  return (
    <>
      <RewardList rewards={rewards} action={action} />
      {chosen && <Confirmation reward={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
