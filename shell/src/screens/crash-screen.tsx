import { usePlatform } from '@afiya/platform/host';
import { useEffect, type ReactNode } from 'react';
import { useRouteError } from 'react-router';
import { ErrorScreen } from './error-screen';

/** Takes the place of a page that threw in the browser, and reports it under its owner's name. */
export function CrashScreen({ owner }: { readonly owner: string }): ReactNode {
  const error = useRouteError();
  const { report } = usePlatform().hostFor(owner);
  useEffect(() => report(error), [report, error]);
  return <ErrorScreen status={500} />;
}
