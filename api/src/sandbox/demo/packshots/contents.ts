import { darken, lighten, mix } from './colour';
import type { Contents } from './design';
import { fill, soften, stroke } from './lighting';

const shadow = (x: number, y: number, radius: number): string =>
  `<ellipse cx="${x + 6}" cy="${y}" rx="${radius}" ry="${radius * 0.22}" fill="url(#pool)"/>`;

const rounded = (d: string, colour: string): string => fill(d, colour) + fill(d, 'url(#bead)');

const SPOTS: [x: number, y: number, angle: number][] = [
  [46, -52, -14],
  [-52, -30, 10],
  [62, -4, 16],
  [-128, 8, -9],
  [-24, 18, -4],
];

const scatter = (piece: string): string =>
  SPOTS.map(
    ([x, y, angle]) =>
      `${shadow(x, y + 19, 56)}<g transform="translate(${x} ${y})rotate(${angle})">${piece}</g>`,
  ).join('');

/** A stoneware dish, with `heap` in it. */
function dish(heap: string): string {
  const bowl = 'M-124-52Q0-18 124-52C118 4 70 26 0 26S-118 4-124-52z';
  return (
    shadow(8, 22, 150) +
    '<ellipse cy="-53" rx="124" ry="19" fill="#d9d0c0"/>' +
    heap +
    rounded(bowl, '#f4eee2') +
    fill(bowl, 'url(#shade-matte)') +
    stroke('M-123-52Q0-18 123-52', '#fffdf8', 3)
  );
}

const HEAP = 'M-108-46C-70-66-36-122-4-124C30-124 66-68 108-46Q0-10-108-46z';

/** Points spread evenly over the heap, back to front. */
function overHeap(count: number, draw: (x: number, y: number, at: number) => string): string {
  return Array.from({ length: count }, (_, at) => {
    const depth = Math.sqrt((at + 0.5) / count);
    return draw((((at * 0.618) % 1) * 2 - 1) * (8 + depth * 92), -118 + depth * 80, at);
  }).join('');
}

const grains = (shape: string, colour: string): string =>
  dish(
    fill(HEAP, darken(colour, 0.45)) +
      overHeap(
        84,
        (x, y, at) =>
          `<path transform="translate(${x} ${y})rotate(${(at * 67) % 180})" d="${shape}" fill="${mix(darken(colour, 0.25), lighten(colour, 0.3), (at * 0.37) % 1)}"/>`,
      ),
  );

/** What is inside a pack, laid out around the origin in that colour. */
export const CONTENTS: Record<Contents, (colour: string) => string> = {
  capsules: (colour) =>
    scatter(
      rounded('M0-17H28a17 17 0 0 1 0 34H0z', '#f3ead8') +
        rounded('M2-18H-28a18 18 0 0 0 0 36H2z', colour) +
        stroke('M-30-9H30', '#fff', 4, 0.55),
    ),
  softgels: (colour) =>
    scatter(
      rounded('M-42 0C-42-28 42-28 42 0S-42 28-42 0', colour) +
        stroke('M-22 9Q4 17 28 6', lighten(colour, 0.55), 6, 0.7) +
        stroke('M-26-9Q-10-16 8-14', '#fff', 4, 0.85),
    ),
  tablets: (colour) =>
    scatter(
      rounded('M-33-4V7a33 16 0 0 0 66 0V-4z', darken(colour, 0.08)) +
        `<ellipse cy="-4" rx="33" ry="16" fill="${lighten(colour, 0.3)}"/>` +
        stroke('M-20 3L20-11', darken(colour, 0.2), 2, 0.6),
    ),
  gummies: (colour) =>
    scatter(
      rounded('M-30 12C-30-42 30-42 30 12C30 25-30 25-30 12', colour) +
        stroke('M-14 12Q4 17 19 8', lighten(colour, 0.45), 6, 0.6) +
        stroke('M-18-6Q-14-18-4-21', '#fff', 4, 0.75),
    ),
  powder: (colour) =>
    dish(
      fill(HEAP, colour) +
        fill(HEAP, 'url(#shade-matte)') +
        overHeap(
          70,
          (x, y, at) =>
            `<circle cx="${x}" cy="${y}" r="${1 + (at % 3) * 0.5}" fill="${at % 2 ? lighten(colour, 0.25) : darken(colour, 0.14)}"/>`,
        ),
    ),
  cream: (colour) =>
    dish(
      fill(
        'M-104-46C-100-78-66-80-58-88C-50-112-6-108 14-136C36-120 44-102 56-88C84-82 102-70 104-46Q0-10-104-46z',
        colour,
      ) +
        soften(
          stroke(
            'M-56-84Q0-64 56-84M-90-54Q10-36 94-58M16-126Q26-104 4-92',
            darken(colour, 0.3),
            6,
            0.4,
          ) + stroke('M-44-94Q-14-106 6-122M-86-64Q-66-76-40-70', '#fff', 7, 0.8),
        ),
    ),
  leaves: (colour) => grains('M-15 0Q0-10 15 0Q0 6-15 0', colour),
  seeds: (colour) => grains('M-10 0C-10-9 10-9 10 0S-10 9-10 0', colour),
  drops: (colour) =>
    dish(
      `<ellipse cy="-48" rx="108" ry="14" fill="${colour}"/>` +
        stroke('M-70-52Q-40-58 0-57', '#fff', 3, 0.55) +
        rounded('M0-170C8-146 23-132 23-114a23 23 0 0 1-46 0C-23-132-8-146 0-170', colour) +
        stroke('M-12-112Q-14-124-7-134', '#fff', 4, 0.75),
    ),
};
