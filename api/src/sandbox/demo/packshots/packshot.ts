import { CONTENTS } from './contents';
import type { Contents, Pack, PackDesign, PackKind, Panel } from './design';
import { backLabel, frontLabel } from './labels';
import { floorShadow, studioFor } from './lighting';
import { box } from './packs/box';
import { pouch } from './packs/pouch';
import { tube } from './packs/tube';
import { bottle, dropper, jar, tub } from './packs/vessels';

const PACKS: Record<PackKind, Pack> = { bottle, tub, jar, tube, dropper, pouch, box };

function picture(drawing: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="800" viewBox="-400 -710 800 800" text-rendering="geometricPrecision"><defs>${studioFor(drawing)}</defs>${drawing}</svg>`;
  return svg.replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))));
}

function stand(
  design: PackDesign,
  print = (panel: Panel): string => frontLabel(design, panel),
): string {
  const pack = PACKS[design.kind];
  return floorShadow(pack.footprint) + pack.draw(design, print);
}

const place = (drawing: string, x: number, y: number, scale: number): string =>
  `<g transform="translate(${x} ${y})scale(${scale})">${drawing}</g>`;

export function frontView(design: PackDesign): string {
  return picture(stand(design));
}

export function backView(design: PackDesign, sections: [heading: string, text: string][]): string {
  return picture(stand(design, (panel) => backLabel(design, sections, panel)));
}

/** The pack, with some of what it holds in front. */
export function contentsView(design: PackDesign, contents: Contents, colour: string): string {
  const x = PACKS[design.kind].footprint * 0.45 + 108;
  return picture(
    place(stand(design), -84, -36, 0.94) + place(CONTENTS[contents](colour), x, 10, 1.05),
  );
}

/** Up to three packs together, the first in front. */
export function groupView([front, left, right]: PackDesign[]): string {
  const behind = (design: PackDesign | undefined, side: number): string =>
    design
      ? place(stand(design), side * (205 + PACKS[design.kind].footprint * 0.04), -78, 0.64)
      : '';
  return picture(
    behind(left, -1) + behind(right, 1) + (front ? place(stand(front), 0, -36, 0.8) : ''),
  );
}
