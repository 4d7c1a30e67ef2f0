import { getMembership, type Membership } from '@afiya/contracts/backoffice/membership';
import { sessionSlice } from '@afiya/contracts/shell/session';
import type { LoaderArgs } from '@afiya/platform';
import { redirect } from 'react-router';
import { HOME } from '../../shared/layout/admin-sections';

/** Only a path of this shop: a second slash or a backslash would name another host. */
const LOCAL_PATH = /^\/\w[!-[\]-~]*$/;

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ me: Membership; next: string }> {
  const wanted = url.searchParams.get('return_to') ?? '';
  const next = LOCAL_PATH.test(wanted) ? wanted : HOME;
  const { data: me } = await host.api.call(getMembership, {}, { signal });
  if (me.second_factor.due) return { me, next };
  // The code was given in another tab. Until this one knows, the shell would send it back here.
  if (host.store.read(sessionSlice).customer?.second_factor_due) await host.session.refresh();
  throw redirect(next);
}
