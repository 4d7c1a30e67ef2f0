import { ButtonLink, Row, Stack, Text } from '@afiya/shared-ui';
import type { ReactNode } from 'react';
import { Columns } from '../../cart-parts/columns';
import { Section } from '../../checkout-parts/section';
import { planPath } from '../../subscription-parts/plan';
import { Intro } from './intro';
import { PlanSummary } from './plan-summary';
import type { Offer } from './use-subscribe-form';

export function SignInFirst(offer: Offer): ReactNode {
  const back = `?return_to=${encodeURIComponent(planPath(offer.plan))}`;
  return (
    <Columns>
      <Stack gap={36}>
        <Intro />
        <Section step={1} title="Your account">
          <Text tone="muted">
            A subscription lives in your account, where you can change it at any time. You will come
            straight back here, with your items as they are.
          </Text>
          <Row>
            <ButtonLink to={`/login${back}`}>Sign in</ButtonLink>
            <ButtonLink variant="secondary" to={`/register${back}`}>
              Create an account
            </ButtonLink>
          </Row>
        </Section>
      </Stack>
      <PlanSummary {...offer} method="standard" />
    </Columns>
  );
}
