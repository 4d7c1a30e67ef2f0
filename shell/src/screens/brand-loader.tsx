import { useSettings } from '@afiya/platform';
import { BrandMark, color, Spinner } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigation } from 'react-router';
import { useTranslate } from '../language/use-translate';

/** A quicker navigation would only make the loader flash. */
const DELAY_MS = 300;

const Cover = styled.div({
  position: 'fixed',
  zIndex: 90,
  inset: 0,
  display: 'grid',
  placeItems: 'center',
  background: color.veil,
  color: color.green,
  fontSize: 40,
  animation: 'afiya-enter .2s',
  path: { animation: 'afiya-pulse 1.2s infinite' },
  'path:nth-of-type(2)': { animationDelay: '.2s' },
  'path:nth-of-type(3)': { animationDelay: '.4s' },
});

/** Shows only during a navigation in the browser, so it never covers a page from the server. */
export function BrandLoader(): ReactNode {
  const t = useTranslate();
  const { has_demo_mark } = useSettings();
  const isLoading = useNavigation().state !== 'idle';
  const [isLate, setLate] = useState(false);

  useEffect(() => {
    if (!isLoading) return;
    const timer = setTimeout(() => setLate(true), DELAY_MS);
    return () => {
      clearTimeout(timer);
      setLate(false);
    };
  }, [isLoading]);

  if (!isLoading || !isLate) return null;
  return (
    <Cover role="progressbar" aria-label={t('Loading the page')}>
      {has_demo_mark ? <BrandMark size={72} /> : <Spinner />}
    </Cover>
  );
}
