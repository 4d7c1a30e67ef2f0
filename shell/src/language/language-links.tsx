import { localePath, shopLocales } from '@afiya/contracts/i18n/locale';
import { sessionSlice } from '@afiya/contracts/shell/session';
import { useHost, useSettings } from '@afiya/platform';
import { withStorage } from '@afiya/shared-ui';
import { css } from '@emotion/react';
import styled from '@emotion/styled';
import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type * as Switching from './main';
import { CHOICE_KEY, OFFERED_KEY, TYPED_KEY } from './storage-keys';

const NAMES = { en: 'English', ar: 'العربية' };

const loadSwitching = () =>
  import(/* webpackIgnore: true */ LANGUAGE_URL) as Promise<typeof Switching>;

// In the system's font, or every English page would fetch the Arabic one for this word.
const Root = styled.a(
  css({ flex: 'none', padding: '4px 0', font: '500 .85rem/20px system-ui,sans-serif' }),
);

/** A link to the same page in the other language, and the `hreflang` links to both. */
export function LanguageLinks(): ReactNode {
  const host = useHost();
  const settings = useSettings();
  const { pathname, search } = useLocation();
  const other = shopLocales(settings).find((locale) => locale !== host.locale);

  useEffect(() => {
    const chosen = host.store.read(sessionSlice).customer?.language;
    const isWanted = withStorage(
      () =>
        sessionStorage.getItem(TYPED_KEY) ??
        (!sessionStorage.getItem(OFFERED_KEY) &&
          (chosen ?? localStorage.getItem(CHOICE_KEY) ?? navigator.language).split('-')[0] ===
            other),
    );
    if (other && isWanted)
      loadSwitching().then(
        ({ arrive }) => arrive(host, other),
        () => undefined,
      );
  }, [host, other]);

  if (!other) return null;
  // A link's secret is no business of a search engine's.
  const listed = pathname + (/[?&]token=/.test(search) ? '' : search);
  const alternates = { 'en-AE': 'en', 'ar-AE': 'ar', 'x-default': 'en' } as const;
  return (
    <>
      {Object.entries(alternates).map(([name, locale]) => (
        <link
          key={name}
          rel="alternate"
          hrefLang={name}
          href={settings.public_url + localePath(locale, listed)}
        />
      ))}
      <Root
        href={localePath(other, pathname + search)}
        lang={other}
        hrefLang={other}
        onClick={(event) => {
          if (event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          const { href } = event.currentTarget;
          loadSwitching().then(
            ({ switchTo }) => switchTo(host, other),
            () => location.assign(href),
          );
        }}
      >
        {NAMES[other]}
      </Root>
    </>
  );
}
