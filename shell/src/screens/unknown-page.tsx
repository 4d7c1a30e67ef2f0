import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useTranslate } from '../language/use-translate';
import { ErrorScreen } from './error-screen';

const LONGEST_PATH_SHOWN = 120;

function readable(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

export function UnknownPage(): ReactNode {
  const t = useTranslate();
  const characters = [...readable(useLocation().pathname)];
  const cut = characters.length > LONGEST_PATH_SHOWN ? '…' : '';
  const path = characters.slice(0, LONGEST_PATH_SHOWN).join('') + cut;
  return <ErrorScreen status={404} message={t('Page not found: {path}', { path })} />;
}
