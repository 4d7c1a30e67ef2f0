import {
  renewRecoveryCodes,
  turnOffSecondFactor,
  type Membership,
} from '@afiya/contracts/backoffice/membership';
import { useHost } from '@afiya/platform';
import { Badge, Button, Notice, Row, Text } from '@afiya/shared-ui';
import { useState, type ReactNode } from 'react';
import { pluralise } from '../../shared/formatting';
import { FormDialog } from '../../shared/forms/form';
import { useDone, useForm } from '../../shared/forms/use-form';
import { Panel } from '../../shared/layout/panel';
import { CodeField } from './code-field';
import { RecoveryCodesDialog } from './recovery-codes-dialog';
import { SetupDialogs } from './setup-dialogs';

const FEW_CODES = 3;

interface DialogProps {
  onClose(): void;
  onDone(): void;
}

function RenewDialog({ onClose, onDone }: DialogProps): ReactNode {
  const { api } = useHost();
  const [codes, setCodes] = useState<string[]>();
  const form = useForm(async ({ code = '' }) => {
    const { data } = await api.call(
      renewRecoveryCodes,
      { body: { code } },
      { attempt: 'recovery codes' },
    );
    setCodes(data.recovery_codes);
  });
  if (codes) return <RecoveryCodesDialog codes={codes} onClose={onDone} />;
  return (
    <FormDialog title="New recovery codes" state={form} submit="Make new codes" onClose={onClose}>
      <Text>The codes that you have now will stop working.</Text>
      <CodeField {...form.field('code')} />
    </FormDialog>
  );
}

function TurnOffDialog({ onClose, onDone }: DialogProps): ReactNode {
  const { api } = useHost();
  const form = useForm(async ({ code = '' }) => {
    await api.call(turnOffSecondFactor, { body: { code } }, { attempt: 'no second factor' });
    onDone();
  });
  return (
    <FormDialog
      title="Turn off your second factor?"
      state={form}
      submit="Turn it off"
      isDangerous
      onClose={onClose}
    >
      <Text>
        Your password or your mailbox will then be enough to open the back office. Your other
        browsers are signed out.
      </Text>
      <CodeField {...form.field('code')} />
    </FormDialog>
  );
}

export function FactorPanel({ me }: { me: Membership }): ReactNode {
  const { is_on, is_required, recovery_codes_left: left } = me.second_factor;
  const done = useDone();
  const [open, setOpen] = useState<'setup' | 'renew' | 'off'>();
  const ending = (message: string): DialogProps => ({
    onClose: () => setOpen(undefined),
    onDone() {
      setOpen(undefined);
      void done(message);
    },
  });

  return (
    <Panel
      title="Second factor"
      aside={<Badge tone={is_on ? 'success' : 'neutral'}>{is_on ? 'On' : 'Off'}</Badge>}
    >
      <Text size="sm">
        {is_on
          ? `However you sign in, the back office asks for a code from your app. You have ${pluralise(left, 'recovery code')} left.`
          : 'Add a code from an authenticator app, so that a stolen password or mailbox does not open the back office.'}
        {is_required && ' This shop requires it of all staff.'}
      </Text>
      {is_on && left <= FEW_CODES && (
        <Notice tone="warning">Make new recovery codes before you run out.</Notice>
      )}
      <Row gap={8}>
        <Button
          variant={is_on ? 'secondary' : 'primary'}
          size="sm"
          onClick={() => setOpen('setup')}
        >
          {is_on ? 'Move to another phone' : 'Set it up'}
        </Button>
        {is_on && (
          <Button variant="secondary" size="sm" onClick={() => setOpen('renew')}>
            New recovery codes
          </Button>
        )}
        {is_on && !is_required && (
          <Button variant="quiet" size="sm" onClick={() => setOpen('off')}>
            Turn off
          </Button>
        )}
      </Row>
      {open === 'setup' && <SetupDialogs me={me} {...ending('Your second factor is on')} />}
      {open === 'renew' && <RenewDialog {...ending('Your recovery codes are replaced')} />}
      {open === 'off' && <TurnOffDialog {...ending('Your second factor is off')} />}
    </Panel>
  );
}
