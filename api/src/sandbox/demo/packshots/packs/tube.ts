import type { Pack } from '../design';
import { clip, fill, light, soften, solid, stroke } from '../lighting';
import { cylinder, ring } from './turned-parts';

const BODY =
  'M-150-622H150V-586C146-440 116-250 104-116Q103-98 88-96H-88Q-103-98-104-116C-116-250-146-440-150-586z';
const CRIMP = Array.from({ length: 49 }, (_, at) => `M${at * 6 - 144}-619v28`).join('');

/** Stands on its cap, with the crimped end up. */
export const tube: Pack = {
  footprint: 98,
  draw: ({ style }, print) =>
    solid(cylinder(98, -98, -3, 3), style.cap) +
    fill(cylinder(98, -98, -80), 'url(#under)') +
    stroke(ring(97, -34), '#000', 1.5, 0.3) +
    stroke(ring(97, -32), '#fff', 1.2, 0.22) +
    fill(BODY, style.paper) +
    clip(
      BODY,
      print({ x: -132, y: -560, width: 264, height: 464 }) +
        soften(
          stroke('M158-570C150-440 116-250 102-90', '#1c1208', 58, 0.3) +
            stroke('M-160-570C-152-440-122-250-110-90', '#1c1208', 32, 0.26) +
            stroke('M-104-556C-96-420-74-260-64-126', '#fff', 22, 0.3),
          'softer',
        ) +
        soften(
          stroke('M-150-585H150', '#1c1208', 4, 0.22) + stroke(ring(104, -97), '#1c1208', 8, 0.3),
        ),
    ) +
    light('M-150-622H150V-587H-150z', 'matte') +
    stroke(CRIMP, '#1c1208', 1.6, 0.13),
};
