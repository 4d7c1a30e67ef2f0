import { deriveTheme } from '@afiya/contracts/shell/theme';
import { brandMarkPaths } from '@afiya/shared-ui';

const color = deriveTheme({});
const [left, right, middle] = brandMarkPaths;

export const ICON_PATH = '/favicon.svg';

export const iconSvg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 44 44"><rect x="-6" y="-6" width="44" height="44" rx="10" fill="${color.green}"/><path fill="${color.ground}" d="${left}${right}"/><path fill="${color.saffron}" d="${middle}"/></svg>`;
