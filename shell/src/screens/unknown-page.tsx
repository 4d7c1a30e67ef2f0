import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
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
  const characters = [...readable(useLocation().pathname)];
  const cut = characters.length > LONGEST_PATH_SHOWN ? '…' : '';
  const path = characters.slice(0, LONGEST_PATH_SHOWN).join('') + cut;
  return <ErrorScreen status={404} message={`Page not found: ${path}`} />;
}
