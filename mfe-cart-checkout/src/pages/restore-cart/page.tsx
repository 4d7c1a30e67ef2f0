import { Form, PageTitle, useFormFeedback } from '@afiya/platform';
import { bagIcon, Button, ButtonLink, EmptyState, t } from '@afiya/shared-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ACTION } from '../../shared/action-names';

/** Where a reminder's link leads. Fetching it changes nothing: the form does, by itself once there are scripts. */
export function Page(): ReactNode {
  const token = useSearchParams()[0].get('token') ?? '';
  const feedback = useFormFeedback(ACTION.restoreCart);
  const refusal = token ? feedback?.message : t('This link is incomplete');
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.click(), []);

  return (
    <>
      <PageTitle>{t('Your cart')}</PageTitle>
      <meta name="robots" content="noindex" />
      <EmptyState
        headingLevel="h1"
        icon={bagIcon}
        title={refusal ? t('We could not bring your cart back') : t('Welcome back')}
        action={
          refusal ? (
            <ButtonLink to="/shop">{t('Continue shopping')}</ButtonLink>
          ) : (
            <Form action={ACTION.restoreCart}>
              <input type="hidden" name="token" value={token} />
              <Button ref={button} type="submit">
                {t('Return to my cart')}
              </Button>
            </Form>
          )
        }
      >
        {refusal ?? t('We will put your items back in your cart, at today’s prices.')}
      </EmptyState>
    </>
  );
}
