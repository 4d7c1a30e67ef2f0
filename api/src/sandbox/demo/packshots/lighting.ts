import type { Finish, Material, Panel } from './design';

type Stops = [offset: number, opacity: number][];

const SHADE = '#1c1208';

function gradient(id: string, colour: string, stops: Stops, kind = 'across'): string {
  const tag = kind === 'radial' ? 'radialGradient' : 'linearGradient';
  const list = stops.map(
    ([at, opacity]) => `<stop offset="${at}%" stop-color="${colour}" stop-opacity="${opacity}"/>`,
  );
  return `<${tag} id="${id}"${kind === 'down' ? ' x2="0" y2="1"' : ''}>${list.join('')}</${tag}>`;
}

const blur = (id: string, radius: number): string =>
  `<filter id="${id}" filterUnits="userSpaceOnUse" x="-400" y="-720" width="800" height="800"><feGaussianBlur stdDeviation="${radius}"/></filter>`;

/** The studio: how a round surface of each finish darkens and shines, from left to right. */
// prettier-ignore
const STUDIO: Record<string, string> = {
  'shade-matte': gradient('shade-matte', SHADE, [[0, 0.26], [4, 0.13], [13, 0.03], [30, 0], [55, 0.03], [75, 0.13], [90, 0.27], [96, 0.24], [100, 0.32]]),
  'light-matte': gradient('light-matte', '#fff', [[5, 0], [20, 0.15], [30, 0.13], [52, 0], [92, 0], [97, 0.1], [100, 0]]),
  'shade-gloss': gradient('shade-gloss', SHADE, [[0, 0.34], [5, 0.13], [18, 0], [52, 0.03], [78, 0.17], [91, 0.32], [100, 0.38]]),
  'light-gloss': gradient('light-gloss', '#fff', [[9, 0], [13, 0.36], [20, 0.28], [24, 0.08], [48, 0], [90, 0], [95, 0.2], [98, 0]]),
  'shade-glass': gradient('shade-glass', '#0c0602', [[0, 0.78], [5, 0.55], [16, 0.26], [42, 0.06], [66, 0], [84, 0.26], [95, 0.58], [100, 0.76]]),
  'light-glass': gradient('light-glass', '#ffd9a0', [[40, 0], [70, 0.16], [88, 0]]),
  'shade-metal': gradient('shade-metal', SHADE, [[0, 0.55], [7, 0.2], [17, 0], [33, 0.04], [52, 0.3], [68, 0.52], [80, 0.22], [89, 0.1], [100, 0.58]]),
  'light-metal': gradient('light-metal', '#fff', [[8, 0], [20, 0.72], [27, 0.5], [42, 0], [80, 0], [88, 0.34], [95, 0]]),
  under: gradient('under', SHADE, [[0, 0.5], [35, 0.16], [100, 0]], 'down'),
  foot: gradient('foot', SHADE, [[0, 0], [78, 0.02], [95, 0.1], [100, 0.3]], 'down'),
  flat: gradient('flat', SHADE, [[0, 0], [100, 0.09]]),
  streak: gradient('streak', '#fff', [[0, 0], [7, 0.85], [30, 0.5], [85, 0.3], [100, 0]], 'down'),
  pool: gradient('pool', SHADE, [[0, 0.5], [45, 0.27], [75, 0.07], [100, 0]], 'radial'),
  bead: gradient('bead', SHADE, [[30, 0], [70, 0.14], [100, 0.36]], 'down'),
  soft: blur('soft', 3),
  softer: blur('softer', 13),
};

/** The definitions that `drawing` refers to, and no others. */
export function studioFor(drawing: string): string {
  return Object.entries(STUDIO)
    .filter(([id]) => drawing.includes(`url(#${id})`))
    .map(([, definition]) => definition)
    .join('');
}

export const fill = (d: string, paint: string, opacity = 1): string =>
  `<path d="${d}" fill="${paint}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;

export const stroke = (d: string, paint: string, width: number, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${paint}" stroke-width="${width}" stroke-linecap="round"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;

export const soften = (drawing: string, by: 'soft' | 'softer' = 'soft'): string =>
  `<g filter="url(#${by})">${drawing}</g>`;

/** The clip's id comes from its outline, so that several packs can share one picture. */
export function clip(d: string, drawing: string): string {
  const id = [...d].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7);
  return `<clipPath id="c${id}"><path d="${d}"/></clipPath><g clip-path="url(#c${id})">${drawing}</g>`;
}

export const light = (d: string, finish: Finish): string =>
  fill(d, `url(#shade-${finish})`) + fill(d, `url(#light-${finish})`);

export const solid = (d: string, { colour, finish }: Material): string =>
  fill(d, colour) + light(d, finish);

export const rectangle = ({ x, y, width, height }: Panel): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export function floorShadow(radius: number): string {
  return (
    `<ellipse cx="${radius * 0.3}" cy="-2" rx="${radius * 1.3 + 50}" ry="36" fill="url(#pool)" opacity=".6"/>` +
    `<ellipse cx="4" rx="${radius * 1.2}" ry="17" fill="url(#pool)"/>` +
    soften(`<ellipse cy="-1" rx="${radius * 0.94}" ry="8" fill="${SHADE}" opacity=".6"/>`)
  );
}
