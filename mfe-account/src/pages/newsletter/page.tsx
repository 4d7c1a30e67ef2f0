import { Form, useFormFeedback, type PageProps } from '@afiya/platform';
import { Button, ButtonLink, Card, Notice, Row, Stack, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';
import { PageFrame } from '../../shared/layout/page-frame';
import { useRestoredFocus } from '../../shared/use-restored-focus';
import type { loader } from './loader';

const Address = styled(Text)({ overflowWrap: 'anywhere' });

const WORDS = {
  subscribe: {
    title: t('Confirm your sign-up'),
    button: t('Yes, sign me up'),
    done: t('You are signed up'),
    after: t('Thank you. Every marketing email has a link to unsubscribe.'),
  },
  unsubscribe: {
    title: t('Unsubscribe'),
    button: t('Unsubscribe'),
    done: t('You are unsubscribed'),
    after: t('You will still get emails about your orders and your account.'),
  },
};

export function Page({ data: link }: PageProps<typeof loader>): ReactNode {
  const failure = useFormFeedback('follow-link')?.message;
  useRestoredFocus(link?.subscribed);
  if (!link || link.purpose === 'unknown')
    return (
      <PageFrame title={t('This link has expired')} measure="text">
        <Text tone="muted">
          {t(
            'To sign up, use the form at the foot of this page. To unsubscribe, use the link in our latest email, or your profile.',
          )}
        </Text>
      </PageFrame>
    );

  const words = WORDS[link.purpose];
  const isDone = link.subscribed === (link.purpose === 'subscribe');
  return (
    <PageFrame title={isDone ? words.done : words.title} measure="text">
      <Card>
        <Stack gap={18}>
          <Address strong>
            <bdi>{link.email}</bdi>
          </Address>
          <Text tone="muted" aria-live="polite">
            <bdi>{isDone ? words.after : link.wording}</bdi>
          </Text>
          {failure && <Notice tone="danger">{failure}</Notice>}
          <Row>
            {isDone ? (
              <ButtonLink to="/shop">{t('Browse the shop')}</ButtonLink>
            ) : (
              <Form action="follow-link">
                <input type="hidden" name="token" value={link.token} />
                <Button type="submit">{words.button}</Button>
              </Form>
            )}
          </Row>
        </Stack>
      </Card>
    </PageFrame>
  );
}
