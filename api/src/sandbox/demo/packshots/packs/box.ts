import type { Pack } from '../design';
import { line } from '../lettering';
import { clip, fill, stroke } from '../lighting';

const FRONT = 'M-222-548L140-560V8L-222-4z';
const SIDE = 'M140-560L228-536V-16L140 8z';

/** A carton, turned a little to show its side. */
export const box: Pack = {
  footprint: 226,
  draw: ({ style, accent, brand }, print) =>
    fill(FRONT, style.paper) +
    clip(FRONT, print({ x: -222, y: -550, width: 362, height: 552 })) +
    fill(FRONT, 'url(#flat)') +
    fill(FRONT, 'url(#foot)', 0.5) +
    fill(SIDE, accent) +
    `<g transform="translate(178 -276) scale(.8 1) rotate(90)">${line(
      brand.toUpperCase(),
      0,
      { face: 'sans', size: 24, tracking: 0.35 },
      { x: 0, width: 420, anchor: 'middle', colour: '#fffdf8' },
    )}</g>` +
    fill(SIDE, '#1c1208', 0.26) +
    fill(SIDE, 'url(#flat)') +
    fill(SIDE, 'url(#foot)') +
    stroke('M139-558V6M-221-546L139-558', '#fff', 2, 0.42) +
    stroke('M143-553L226-531', '#1c1208', 1.6, 0.3) +
    stroke(FRONT, '#1c1208', 1, 0.14),
};
