import type { Material, Panel } from '../design';
import { clip, fill, light, rectangle, soften, solid, stroke } from '../lighting';

/** How far a ring at height `y` bows, seen by a camera level with the middle of the pack. */
const bow = (y: number, radius: number): number => ((y + 290) * radius) / 2300;

export function ring(radius: number, y: number): string {
  return `M${-radius} ${y}Q0 ${y + bow(y, radius)} ${radius} ${y}`;
}

export function cylinder(radius: number, top: number, bottom: number, corner = 0): string {
  const inner = radius - corner;
  return `M${-radius} ${top + corner}Q${-radius} ${top} ${-inner} ${top}Q0 ${top + bow(top, radius)} ${inner} ${top}Q${radius} ${top} ${radius} ${top + corner}V${bottom}Q0 ${bottom + bow(bottom, radius)} ${-radius} ${bottom}z`;
}

export interface Profile {
  radius: number;
  neck: number;
  top: number;
  /** The height over which the neck widens into the body. */
  shoulder: number;
}

/** The body of a bottle, tub or jar, with reflections that follow its shoulder. */
export function vessel({ radius: r, neck, top, shoulder }: Profile, material: Material): string {
  const waist = top + shoulder;
  const reach = neck + (r - neck) * 0.62;
  const side = (k: number): string =>
    `M${neck * k} ${top}C${reach * k} ${top + shoulder * 0.1} ${r * k} ${top + shoulder * 0.36} ${r * k} ${waist}V-34`;
  const outline = `${side(-1)}Q${-r} -6 ${26 - r} -3Q0 12 ${r - 26} -3Q${r} -6 ${r} -34V${waist}C${r} ${top + shoulder * 0.36} ${reach} ${top + shoulder * 0.1} ${neck} ${top}z`;
  const shiny = material.finish !== 'matte';
  const glass = material.finish === 'glass';
  const reflections =
    stroke(outline, '#140a02', glass ? 15 : 5, glass ? 0.5 : 0.14) +
    (shiny ? stroke(side(-0.74), 'url(#streak)', r * 0.13, glass ? 0.72 : 0.4) : '') +
    (shiny ? stroke(side(0.89), 'url(#streak)', r * 0.035, 0.45) : '') +
    (glass ? stroke(ring(r * 0.74, -17), '#ffdca8', 4, 0.3) : '');
  const skylight = stroke(ring(r * 0.6, top + shoulder * 0.42), '#fff', 20, glass ? 0.16 : 0.24);
  return (
    solid(outline, material) +
    fill(outline, 'url(#foot)') +
    clip(outline, soften(reflections) + soften(skylight, 'softer'))
  );
}

/** A paper label around a body of that radius. Print keeps clear of the sides, which turn away. */
export function wrapLabel(
  radius: number,
  top: number,
  bottom: number,
  paper: string,
  print: (panel: Panel) => string,
): string {
  const band = cylinder(radius + 0.6, top, bottom);
  const panel = { x: -radius, y: top, width: radius * 2, height: bottom - top };
  return (
    stroke(ring(radius - 1, bottom + 1), '#000', 1.5, 0.2) +
    fill(band, paper) +
    clip(band, print(panel)) +
    light(band, 'matte')
  );
}

function ribs(radius: number, top: number, bottom: number): string {
  const grooves = Array.from({ length: 37 }, (_, at) => {
    const x = Math.sin(((at - 18) / 19) * (Math.PI / 2)) * radius;
    return `M${x} ${top}V${bottom}`;
  });
  return stroke(grooves.join(''), '#000', 1.8, 0.16);
}

/** A screw cap, and the shadow that it drops on the neck below. */
export function screwCap(radius: number, top: number, bottom: number, cap: Material): string {
  const outline = cylinder(radius, top, bottom, 9);
  return (
    fill(
      rectangle({ x: 8 - radius, y: bottom - 6, width: radius * 2 - 16, height: 24 }),
      'url(#under)',
    ) +
    solid(outline, cap) +
    (cap.finish === 'matte' ? ribs(radius, top + 13, bottom - 15) : '') +
    stroke(ring(radius - 6, top + 3), '#fff', 2.5, 0.32) +
    stroke(ring(radius - 1, bottom - 9), '#000', 1.4, 0.22) +
    stroke(ring(radius - 1, bottom - 7), '#fff', 1.2, 0.2) +
    stroke(ring(radius - 1, bottom - 0.5), '#000', 1.6, 0.3)
  );
}
