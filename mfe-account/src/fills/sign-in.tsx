import type { SignInRequest } from '@afiya/contracts/cart-checkout/slots';
import { media, RadioCard, RadioGroup, Stack, t } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useState, type ReactNode } from 'react';
import { LoginForm } from '../features/sign-in/login-form';
import { RegisterForm } from '../features/sign-in/register-form';

const Ways = styled(RadioGroup)({ [media.tablet]: { gridTemplateColumns: '1fr 1fr' } });

const WAYS = [
  { label: t('I have an account'), Form: LoginForm },
  { label: t('I am new here'), Form: RegisterForm },
] as const;

export function Fill({ return_to }: SignInRequest): ReactNode {
  const [chosen, choose] = useState<(typeof WAYS)[number]>(WAYS[0]);
  return (
    <Stack gap={24}>
      <Ways legend={t('Your account')} hideLegend>
        {WAYS.map((way) => (
          <RadioCard
            key={way.label}
            name="way-in"
            label={way.label}
            checked={way === chosen}
            onChange={() => choose(way)}
          />
        ))}
      </Ways>
      <chosen.Form embeddedIn={return_to} />
    </Stack>
  );
}
