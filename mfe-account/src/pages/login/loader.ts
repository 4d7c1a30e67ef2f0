import { sessionSlice } from '@afiya/contracts/shell/session';
import type { LoaderArgs } from '@afiya/platform';
import { redirect } from 'react-router';
import { returnPath } from '../../features/sign-in/return-path';

/** Somebody who is signed in has no use for the form, but may still bring a link. */
export function loader({ host, url: { searchParams } }: LoaderArgs): null {
  if (host.store.read(sessionSlice).customer && !searchParams.get('token')) {
    throw redirect(returnPath(searchParams.get('return_to')));
  }
  return null;
}
