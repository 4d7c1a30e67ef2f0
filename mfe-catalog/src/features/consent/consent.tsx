import { allowsTags } from '@afiya/contracts/catalog/tags';
import { useSettings } from '@afiya/platform';
import { Button, Card, Heading, rich, shadow, Stack, t, Text, TextLink } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { CHOICES_HASH } from '../../shared/choices-hash';
import { areTagsLoaded, loadTags } from './load-tags';
import { onConsentInOtherTab, readConsent, storeConsent, type Answer } from './stored-consent';

const Banner = styled(Card)({
  position: 'fixed',
  insetBlockEnd: 12,
  insetInline: 12,
  zIndex: 30,
  maxInlineSize: 420,
  boxShadow: shadow.floating,
  animation: 'afiya-enter .3s',
});

const Answers = styled.div({ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 10 });

/**
 * True when this document was first opened on a page where tags are not allowed. Back would lead
 * there again.
 */
function beganWhereTagsAreBarred(): boolean {
  const [opening] = performance.getEntriesByType('navigation');
  return !!opening && !allowsTags(new URL(opening.name));
}

/** Asks before any third-party tag loads, and loads them once the shopper agrees. */
export function Consent(): ReactNode {
  const settings = useSettings();
  const here = useLocation();
  const navigate = useNavigate();
  const banner = useRef<HTMLDivElement>(null);
  const [answer, setAnswer] = useState(() => readConsent(settings));
  const isAllowed = allowsTags(here) && !beganWhereTagsAreBarred();
  const isReopened = here.hash === CHOICES_HASH;

  useEffect(() => {
    if (answer === 'granted' && isAllowed) loadTags(settings);
  }, [answer, isAllowed, settings]);

  useEffect(() => {
    const hearOtherTab = (): void => {
      const stored = readConsent(settings);
      setAnswer(stored);
      if (stored !== 'granted' && areTagsLoaded()) window.location.reload();
    };
    return onConsentInOtherTab(hearOtherTab);
  }, [settings]);

  // On leaving each page, including for a layout that has no place for this component.
  useEffect(
    () => () => {
      if (areTagsLoaded() && !allowsTags(window.location)) window.location.reload();
    },
    [here.key],
  );

  useEffect(() => {
    if (isReopened) banner.current?.focus();
  }, [isReopened]);

  async function give(next: Answer): Promise<void> {
    storeConsent(settings, next);
    setAnswer(next);
    if (isReopened)
      await navigate(here.pathname + here.search, { replace: true, preventScrollReset: true });
    if (next === 'denied' && areTagsLoaded()) window.location.reload();
  }

  if (!isReopened && (answer || !isAllowed)) return null;
  return (
    <Banner ref={banner} as="section" aria-label={t('Cookie choices')} tabIndex={-1}>
      <Stack gap={12}>
        <Heading size="panel">{t('May we use cookies?')}</Heading>
        <Text size="sm" tone="muted">
          {rich(
            'With your consent, our partners measure visits, advertising, referrals and e-mail campaigns. The shop works the same without them, and you can change your mind in the <link>privacy policy</link>.',
            { link: <TextLink to="/privacy-policy" /> },
          )}
        </Text>
        <Answers>
          <Button onClick={() => give('denied')}>{t('Decline')}</Button>
          <Button onClick={() => give('granted')}>{t('Accept')}</Button>
        </Answers>
      </Stack>
    </Banner>
  );
}
