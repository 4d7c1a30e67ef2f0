import {
  confirmSecondFactor,
  offerSecondFactor,
  type FactorOffer,
  type Membership,
} from '@afiya/contracts/backoffice/membership';
import { useHost } from '@afiya/platform';
import { PasswordField, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { Code } from '../../shared/code-text';
import { FormDialog } from '../../shared/forms/form';
import { useForm } from '../../shared/forms/use-form';
import { CodeField } from './code-field';
import { RecoveryCodesDialog } from './recovery-codes-dialog';

const Scan = styled.div({
  display: 'grid',
  justifyItems: 'center',
  gap: 4,
  marginBlockEnd: 12,
  textAlign: 'center',
});

interface Step<Result> {
  onNext(result: Result): void;
  onClose(): void;
}

function ProofDialog({ me, onNext, onClose }: Step<FactorOffer> & { me: Membership }): ReactNode {
  const { api } = useHost();
  const { is_on } = me.second_factor;
  const form = useForm(async ({ code, current_password }) => {
    const body = { code, current_password };
    onNext((await api.call(offerSecondFactor, { body }, { attempt: 'second factor' })).data);
  });
  return (
    <FormDialog
      title={is_on ? 'Move to another phone' : 'Set up a second factor'}
      state={form}
      submit="Continue"
      onClose={onClose}
    >
      <Text>
        {is_on
          ? 'First give a code from the app that you use now. It works until the new one is confirmed.'
          : 'You need an authenticator app on your phone, or a password manager that makes codes.'}
      </Text>
      {is_on && <CodeField {...form.field('code')} />}
      {!is_on && me.has_password && (
        <PasswordField
          label="Your password"
          autoComplete="current-password"
          data-autofocus
          {...form.field('current_password')}
        />
      )}
    </FormDialog>
  );
}

function ScanDialog({
  offer,
  onNext,
  onClose,
}: Step<string[]> & { offer: FactorOffer }): ReactNode {
  const { api } = useHost();
  const form = useForm(async ({ code = '' }) => {
    const { data } = await api.call(
      confirmSecondFactor,
      { body: { code } },
      { attempt: 'first code' },
    );
    onNext(data.recovery_codes);
  });
  return (
    <FormDialog title="Scan this with your app" state={form} submit="Turn it on" onClose={onClose}>
      <Scan>
        <img src={offer.qr_code} alt="QR code of the key below" width={212} height={212} />
        <Text size="sm" tone="muted">
          Or <a href={offer.uri}>open it in the app</a>, or enter this key:
        </Text>
        <Code>{offer.secret.replace(/.{4}(?=.)/g, '$& ')}</Code>
      </Scan>
      <CodeField takesRecovery={false} {...form.field('code')} />
    </FormDialog>
  );
}

interface Props {
  me: Membership;
  onClose(): void;
  /** Called once the recovery codes have been put away. */
  onDone(): void;
}

export function SetupDialogs({ me, onClose, onDone }: Props): ReactNode {
  const [offer, setOffer] = useState<FactorOffer>();
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodesDialog codes={codes} onClose={onDone} />;
  if (offer) return <ScanDialog offer={offer} onNext={setCodes} onClose={onClose} />;
  return <ProofDialog me={me} onNext={setOffer} onClose={onClose} />;
}
