import type { RemoteState } from '@afiya/contracts/releases/endpoints';
import {
  listReleaseErrors,
  listReleaseVitals,
  type ErrorGroup,
  type ReleaseVitals,
} from '@afiya/contracts/releases/monitoring';
import type { ApiClient } from '@afiya/platform';

const MOST_SHOWN = 5;

/** What browsers have reported of a release. */
export interface ReleaseReport {
  release: string;
  vitals?: ReleaseVitals;
  /** The commonest, of `groups` in all. */
  errors: ErrorGroup[];
  groups: number;
}

/** For the releases that the screen shows: each remote's canary, live one and the one before. */
export async function loadReports(
  api: ApiClient,
  remotes: readonly RemoteState[],
  signal: AbortSignal,
): Promise<ReleaseReport[]> {
  const { data: vitals } = await api.call(listReleaseVitals, {}, { signal });
  const shown = remotes.flatMap(({ remote, canary, live, earlier, releases }) =>
    releases
      .filter(({ release }) => [canary?.release, live, earlier].includes(release))
      .map((row) => ({ ...row, remote })),
  );
  return Promise.all(
    shown.map(async ({ remote, release, browser_errors }) => {
      const input = { params: { remote }, query: { release } };
      const errors =
        browser_errors > 0 ? (await api.call(listReleaseErrors, input, { signal })).data : [];
      return {
        release,
        vitals: vitals.find((each) => each.release === release),
        errors: errors.slice(0, MOST_SHOWN),
        groups: errors.length,
      };
    }),
  );
}
