import type { Pack } from '../design';
import { clip, fill, soften, stroke } from '../lighting';

const BAG =
  'M-204-604H204Q216-604 216-592V-566l-8 4 8 4C216-400 202-200 196-26Q196-8 178-5Q0 14-178-5Q-196-8-196-26C-202-200-216-400-216-558l8-4-8-4V-592Q-216-604-204-604z';
const SEAMS = 'M-201-530C-200-380-188-200-182-22M201-530C200-380 188-200 182-22';
const HEAT_SEAL = [-596, -591, -586, -581, -576].map((y) => `M-212 ${y}H212`).join('');
const SHADE = '#1c1208';

const BULGE =
  stroke('M196-520C190-380 178-200 176-20', SHADE, 62, 0.27) +
  stroke('M-202-500C-198-380-190-200-186-20', SHADE, 30, 0.2) +
  stroke('M-190-4Q0 16 190-4', SHADE, 44, 0.34) +
  stroke('M-180-514Q0-494 180-514', SHADE, 16, 0.15) +
  stroke('M-150-460C-136-340-130-220-136-90', '#fff', 34, 0.22) +
  stroke('M-130-462Q0-440 110-462', '#fff', 26, 0.12);

const CREASES =
  fill('M-196-100Q-168-50-104-16Q-164-36-196-72zM196-116Q166-54 98-16Q164-38 196-84z', SHADE, 0.2) +
  fill(
    'M-200-524Q-166-500-142-452Q-172-490-200-508zM200-524Q160-496 138-440Q170-486 200-504z',
    SHADE,
    0.13,
  ) +
  stroke('M-190-104Q-164-56-112-24M-194-526Q-164-506-142-464', '#fff', 3, 0.24);

/** A stand-up bag with a zip. */
export const pouch: Pack = {
  footprint: 192,
  draw: ({ style }, print) =>
    fill(BAG, style.paper) +
    clip(
      BAG,
      print({ x: -200, y: -510, width: 400, height: 488 }) +
        soften(BULGE, 'softer') +
        soften(CREASES),
    ) +
    fill(BAG, 'url(#flat)') +
    stroke(SEAMS + HEAT_SEAL, SHADE, 1.3, 0.11) +
    stroke('M-200-538H200M-200-529H200', SHADE, 2.4, 0.18) +
    stroke('M-200-541H200M-200-532H200', '#fff', 1.6, 0.3) +
    stroke(BAG, SHADE, 1, 0.14),
};
