import type { RemoteState } from '@afiya/contracts/releases/endpoints';
import { table } from '../output';

export const shortTime = (instant: string): string => `${instant.slice(0, 16).replace('T', ' ')}Z`;

export function stateText({ remote, live, canary }: RemoteState): string {
  const tried = canary ? `, and ${canary.release} serves ${canary.percent}% of shoppers` : '';
  return `${remote}: ${live ?? 'no release'} is live${tried}.`;
}

export function noticesText(notices: readonly string[] = []): string {
  return notices.map((notice) => `\nNote: ${notice}`).join('');
}

export function listText(remotes: readonly RemoteState[]): string {
  const rows = remotes.flatMap(({ remote, live, canary, releases }) =>
    releases.map((row) => [
      remote,
      row.release,
      { [canary?.release ?? '']: `canary ${canary?.percent}%`, [live ?? '']: 'live' }[
        row.release
      ] ?? '',
      shortTime(row.published_at),
      row.published_by,
      row.views,
      row.server_errors,
      row.browser_errors,
    ]),
  );
  const head = [
    'REMOTE',
    'RELEASE',
    'STATE',
    'PUBLISHED',
    'BY',
    'VIEWS',
    'SERVER ERRORS',
    'BROWSER ERRORS',
  ];
  return table([head, ...rows]);
}
