import type { Theme } from '@afiya/contracts/shell/theme';
import { brandMarkPaths } from '@afiya/shared-ui';

export const ICON_PATH = '/favicon.svg';

const tile = ({ green }: Theme, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 44 44"><rect x="-6" y="-6" width="44" height="44" rx="10" fill="${green}"/>${content}</svg>`;

export function demoIcon(theme: Theme): string {
  const [left, right, middle] = brandMarkPaths;
  return tile(
    theme,
    `<path fill="${theme.ground}" d="${left}${right}"/><path fill="${theme.saffron}" d="${middle}"/>`,
  );
}

/** The name's first letter or digit, which needs no escaping. */
export function initialIcon(theme: Theme, name: string): string {
  const initial = /[\p{L}\p{N}]/u.exec(name.toUpperCase())?.[0] ?? '';
  return tile(
    theme,
    `<text x="16" y="26" text-anchor="middle" font-family="system-ui,sans-serif" font-size="28" font-weight="600" fill="${theme.ground}">${initial}</text>`,
  );
}
