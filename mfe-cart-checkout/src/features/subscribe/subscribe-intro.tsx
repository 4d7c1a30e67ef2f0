import { Heading, Notice, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { RETURN_MESSAGES } from '../../entities/payment/provider-redirect';

const Title = styled(Heading)({ '&:focus': { outline: 'none' } });

export function SubscribeIntro({ takesFocus }: { takesFocus?: boolean }): ReactNode {
  const returned = RETURN_MESSAGES.get(useSearchParams()[0].get('payment') ?? '');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo({ top: 0, behavior: 'instant' });
  }, [takesFocus]);

  return (
    <Stack gap={12}>
      <Title as="h1" size="page" ref={heading} tabIndex={-1}>
        {t('Subscribe')}
      </Title>
      <Text tone="muted">
        {t('We remind you five days before each order. Skip, pause or cancel whenever you like.')}
      </Text>
      {returned && (
        <Notice tone="warning">
          {t(
            '{outcome}, so you have not been charged or subscribed. Try again, or choose another way to pay.',
            { outcome: returned },
          )}
        </Notice>
      )}
    </Stack>
  );
}
