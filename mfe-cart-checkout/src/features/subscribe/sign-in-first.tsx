import { subscriptionSignIn } from '@afiya/contracts/cart-checkout/slots';
import { Slot } from '@afiya/platform';
import { ButtonLink, Row, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { Section } from '../../entities/checkout-form/form-section';
import { planPath } from '../../entities/subscription/subscription-plan';
import { Columns } from '../../shared/columns';
import { PlanSummary } from './plan-summary';
import { SubscribeIntro } from './subscribe-intro';
import type { Offer } from './use-subscribe-form';

// The links are for when no live release fills the slot, or its fill has failed.
const SignInLinks = styled.div({ '& > div ~ :last-child': { display: 'none' } });

export function SignInFirst(offer: Offer): ReactNode {
  const here = planPath(offer.plan);
  const back = `?return_to=${encodeURIComponent(here)}`;
  return (
    <Columns>
      <Stack gap={36}>
        <SubscribeIntro />
        <Section step={1} title={t('Your account')}>
          <Text tone="muted">
            {t('A subscription lives in your account, where you can change it at any time.')}
          </Text>
          <SignInLinks>
            <Slot slot={subscriptionSignIn} props={{ return_to: here }} />
            <Row>
              <ButtonLink to={`/login${back}`}>{t('Sign in')}</ButtonLink>
              <ButtonLink variant="secondary" to={`/register${back}`}>
                {t('Create an account')}
              </ButtonLink>
            </Row>
          </SignInLinks>
        </Section>
      </Stack>
      <PlanSummary {...offer} method="standard" />
    </Columns>
  );
}
