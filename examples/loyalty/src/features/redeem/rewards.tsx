import { ApiError, useHost } from '@afiya/platform';
import { Button, Dialog, Notice, Row, Stack, t, Text } from '@afiya/shared-ui';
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
      host.toast.show({
        type: 'success',
        message: t('You have a code for AED {dirhams} off', { dirhams }),
      });
      onClose();
    } catch (error) {
      if (!(error instanceof ApiError)) host.report(error);
      setProblem(error instanceof ApiError ? error.message : t('Something went wrong'));
      setBusy(false);
    }
  }

  const footer = (
    <Row gap={8}>
      <Button busy={isBusy} onClick={spend}>
        {t('Spend {points}', { points: formatPoints(points) })}
      </Button>
      <Button variant="quiet" onClick={onClose} data-autofocus>
        {t('Not now')}
      </Button>
    </Row>
  );
  return (
    <Dialog title={t('AED {dirhams} off an order', { dirhams })} onClose={onClose} footer={footer}>
      <Stack>
        {problem && <Notice tone="danger">{problem}</Notice>}
        <Text>{t('You will get a code that works once, and does not expire.')}</Text>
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
        aria-label={t('Redeem AED {dirhams} off', { dirhams: reward.dirhams })}
        onClick={() => setChosen(reward)}
      >
        {t('Redeem')}
      </Button>
    ) : (
      <Text size="sm" tone="muted">
        {t('{count} to go', { count: formatCount(reward.points - balance) })}
      </Text>
    );
  return (
    <>
      <RewardList rewards={rewards} action={action} />
      {chosen && <Confirmation reward={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
