import { darken, lighten, mix } from './colour';
import type { Motif } from './design';
import { fill, stroke } from './lighting';

interface Inks {
  accent: string;
  paper: string;
  ink: string;
}

const times = (count: number, draw: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => draw(at)).join('');

const disc = (x: number, y: number, r: number, colour: string, opacity = 1): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${colour}" opacity="${opacity}"/>`;

const leaf = (x: number, y: number, angle: number, size: number, colour: string): string =>
  `<path transform="translate(${x} ${y})rotate(${angle})scale(${size})" d="M0 0C-13-13-11-33 0-48C11-33 13-13 0 0" fill="${colour}"/>`;

/** Below `y`, out to beyond any pack's edge. */
const ground = (y: number): string => `M-400 ${y}H400V300H-400z`;

/**
 * The artwork at the foot of a label. Each is drawn in a strip from y = 0 to 100, centred on
 * x = 0, and fills everything below y = 72 with colour, where the quantity is printed.
 */
export const MOTIFS: Record<Motif, (inks: Inks) => string> = {
  arch: ({ accent, paper }) =>
    times(4, (at) => disc(0, 72, 66 - at * 15, mix(accent, paper, 0.72 - at * 0.24))) +
    fill(ground(70), accent),
  band: ({ accent, paper }) =>
    fill(ground(26), accent) +
    times(25, (at) => stroke(`M${at * 16 - 192} 27v${at % 4 ? 9 : 19}`, paper, 1.2, 0.8)),
  bubbles: ({ accent, paper }) =>
    disc(58, 32, 24, '#f6c453') +
    times(9, (at) => disc(at * 56 - 230, 62 + (at % 2) * 10, 36, mix(accent, paper, 0.55))) +
    times(9, (at) => disc(at * 56 - 202, 92 - (at % 2) * 7, 38, accent)) +
    fill(ground(84), accent),
  dunes: ({ accent, paper }) =>
    disc(44, 26, 21, mix('#e3a23a', paper, 0.12)) +
    fill('M-400 60Q-190 60-84 22C-30 22 20 62 400 44V300H-400z', mix(accent, paper, 0.6)) +
    fill('M-400 50C-60 84 30 44 104 34Q190 60 400 60V300H-400z', mix(accent, paper, 0.3)) +
    fill('M-400 80Q-160 70-70 54C0 56 60 76 400 72V300H-400z', accent),
  frame: ({ accent, ink }) =>
    times(
      15,
      (at) =>
        `<path transform="translate(0 62)rotate(${at * 12 - 84})" d="M0-20V${at % 2 ? -42 : -54}" stroke="${ink}" stroke-width="1.5"/>`,
    ) +
    stroke('M-13 62a13 13 0 0 1 26 0M-400 64H400', ink, 1.1) +
    fill(ground(69), accent),
  lattice: ({ accent, ink }) =>
    fill(ground(18), accent) +
    times(11, (at) => {
      const x = (at - 5) * 44;
      return (
        stroke(`M${x - 15} 29h30v30h-30zM${x} 22l22 22-22 22-22-22z`, ink, 1.2, 0.8) +
        disc(x, 44, 3, ink)
      );
    }),
  orbit: ({ accent, ink }) =>
    times(
      5,
      (at) =>
        `<circle cy="72" r="${22 + at * 11}" fill="none" stroke="${ink}" stroke-width="1.6" opacity="${1 - at * 0.17}"/>`,
    ) +
    disc(39, 33, 5, ink) +
    disc(0, 72, 12, ink) +
    fill(ground(70), accent),
  palm: ({ accent, paper }) =>
    times(9, (at) =>
      leaf(
        0,
        76,
        at * 20 - 80,
        1.5 - Math.abs(at - 4) * 0.05,
        mix(accent, paper, at % 2 ? 0.45 : 0.12),
      ),
    ) + fill(ground(70), accent),
  rule: ({ accent, paper }) =>
    times(3, (at) => disc(at * 34 - 34, 32, 25, mix(accent, paper, at * 0.25), 0.8)) +
    fill(ground(70), accent),
  slant: ({ accent }) =>
    fill('M-400 110L400-24V300H-400z', darken(accent, 0.4)) +
    fill('M-400 112L400 4V300H-400z', accent) +
    stroke('M-400 98L400-36', lighten(accent, 0.2), 2),
  sprig: ({ accent, paper }) =>
    times(7, (at) => {
      const [x, y] = [(at - 3) * 52, at % 2 ? 34 : 48];
      const tint = mix(accent, paper, at % 2 ? 0.1 : 0.45);
      const pair = (drop: number): string =>
        leaf(x, y + drop, -52, 0.56, tint) + leaf(x, y + drop, 52, 0.56, tint);
      return stroke(`M${x} ${y}V80`, tint, 1.4) + leaf(x, y, 0, 0.6, tint) + pair(8) + pair(25);
    }) + fill(ground(70), accent),
  waves: ({ accent, paper }) =>
    times(4, (at) =>
      fill(
        `M${-420 - at * 27} ${22 + at * 15}q30-15 60 0${'t60 0'.repeat(14)}V300H-500z`,
        mix(accent, paper, 0.75 - at * 0.25),
      ),
    ),
};
