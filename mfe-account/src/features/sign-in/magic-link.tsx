import { checkLink, loginWithMagicLink } from '@afiya/contracts/account/authentication';
import { isRefusal, useHost } from '@afiya/platform';
import { Button, ButtonLink, Notice, Row, Spinner, Stack, t, Text } from '@afiya/shared-ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { readLinkRequest } from './link-request';
import { useSignIn } from './use-sign-in';

type Step =
  { name: 'working' | 'needs-click' } | { name: 'failed'; reason: string; isSpent: boolean };

/**
 * Signs in without a click only in the browser that asked for the link. Otherwise a mail scanner
 * that opens the link would use it up.
 */
export function MagicLink({ token }: { token: string }): ReactNode {
  const { api } = useHost();
  const signIn = useSignIn();
  const [step, setStep] = useState<Step>({ name: 'working' });

  async function spend(browser_key?: string): Promise<void> {
    setStep({ name: 'working' });
    try {
      await signIn(
        loginWithMagicLink,
        { body: { token, browser_key } },
        readLinkRequest()?.returnTo,
      );
    } catch (error) {
      const reason = error instanceof Error ? error.message : '';
      const isSpent = isRefusal(error);
      setStep(
        isRefusal(error, 'other_browser')
          ? { name: 'needs-click' }
          : { name: 'failed', reason, isSpent },
      );
    }
  }

  /**
   * Do not offer the button for a link that is used up. If this check fails, pressing the button
   * will show the error.
   */
  const check = (): Promise<Step> =>
    api.call(checkLink, { body: { token } }).then(
      () => ({ name: 'needs-click' }),
      (error: unknown) =>
        isRefusal(error)
          ? { name: 'failed', reason: error.message, isSpent: true }
          : { name: 'needs-click' },
    );

  const arrive = useEffectEvent(() => {
    const key = readLinkRequest()?.key;
    if (key) void spend(key);
    else void check().then(setStep);
  });
  useEffect(() => arrive(), []);

  if (step.name === 'working') {
    return (
      <Row role="status">
        <Spinner />
        {t('Authenticating, please wait...')}
      </Row>
    );
  }
  return (
    <Stack gap={18}>
      {step.name === 'failed' ? (
        <Notice tone="danger">
          <p>{t('Magic token login failed')}</p>
          <p>{step.reason}</p>
        </Notice>
      ) : (
        <Text tone="muted">{t('One more tap, to show that it is you who opened this link.')}</Text>
      )}
      {step.name === 'failed' && step.isSpent ? (
        <ButtonLink to="/login" size="lg" replace>
          {t('Get a new link')}
        </ButtonLink>
      ) : (
        <Button size="lg" onClick={() => spend()}>
          {t('Continue to sign in')}
        </Button>
      )}
    </Stack>
  );
}
