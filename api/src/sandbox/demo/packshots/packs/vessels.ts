import type { Pack } from '../design';
import { fill, soften, solid, stroke } from '../lighting';
import { cylinder, screwCap, vessel, wrapLabel, type Profile } from './turned-parts';

interface Proportions extends Profile {
  capRadius: number;
  capHeight: number;
  label: [top: number, bottom: number];
}

function capped(shape: Proportions): Pack {
  const { radius, neck, top, capRadius, capHeight, label } = shape;
  return {
    footprint: radius,
    draw: ({ style }, print) =>
      solid(cylinder(neck, top - 24, top + 4), style.body) +
      vessel(shape, style.body) +
      wrapLabel(radius, ...label, style.paper, print) +
      screwCap(capRadius, top - 14 - capHeight, top - 14, style.cap),
  };
}

export const bottle = capped({
  radius: 162,
  neck: 98,
  top: -500,
  shoulder: 84,
  capRadius: 112,
  capHeight: 88,
  label: [-402, -46],
});

export const tub = capped({
  radius: 218,
  neck: 184,
  top: -482,
  shoulder: 52,
  capRadius: 198,
  capHeight: 82,
  label: [-418, -42],
});

export const jar = capped({
  radius: 214,
  neck: 192,
  top: -372,
  shoulder: 40,
  capRadius: 208,
  capHeight: 84,
  label: [-322, -46],
});

const TEAT = 'M-36-500V-520Q-29-528-29-546V-606C-29-650 29-650 29-606V-546Q29-528 36-520V-500z';
const pipetteBottle = capped({
  radius: 122,
  neck: 48,
  top: -414,
  shoulder: 70,
  capRadius: 59,
  capHeight: 80,
  label: [-330, -40],
});

export const dropper: Pack = {
  footprint: pipetteBottle.footprint,
  draw: (design, print) =>
    solid(TEAT, {
      colour: design.style.body.finish === 'glass' ? '#26221f' : '#f1ede6',
      finish: 'matte',
    }) +
    fill(TEAT, 'url(#foot)') +
    soften(stroke('M-8-626Q-17-620-17-604V-552', '#fff', 5, 0.35)) +
    pipetteBottle.draw(design, print),
};
