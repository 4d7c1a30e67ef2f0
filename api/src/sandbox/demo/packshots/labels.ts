import { mix } from './colour';
import type { PackDesign, Panel } from './design';
import { breakTitle, fit, line, wrap, type Pen, type Type } from './lettering';
import { fill, stroke } from './lighting';
import { MOTIFS } from './motifs';

function penFor({ x, width }: Panel, anchor: Pen['anchor'], colour: string): Pen {
  return { x: x + width * (anchor === 'middle' ? 0.5 : 0.13), width: width * 0.76, anchor, colour };
}

export function frontLabel(design: PackDesign, panel: Panel): string {
  const { style, accent } = design;
  // A tube narrows towards its cap, so only centred print stays on it.
  const pen = penFor(panel, design.kind === 'tube' ? 'middle' : style.align, style.ink);
  const unit = Math.min(panel.width / 290, panel.height / 292);
  const artHeight = Math.min(panel.height * 0.32, panel.width * 0.46);
  const artTop = panel.y + panel.height - artHeight;
  const brandAt = panel.y + panel.height * 0.06 + 24 * unit;

  const wanted: Type = { face: style.typeface, size: (style.typeface === 'bold' ? 43 : 47) * unit };
  const title = breakTitle(design.title, wanted, pen.width);
  const type = fit(title, wanted, pen.width);
  const leading = type.size * 1.04;
  const blockHeight = type.size * 0.72 + leading * (title.length - 1) + 31 * unit;
  const titleAt = (brandAt + artTop + 6 * unit - blockHeight) / 2 + type.size * 0.72;
  const subtitleAt = titleAt + leading * (title.length - 1) + 31 * unit;

  const capitals = (size: number): Type => ({ face: 'sans', size: size * unit, tracking: 0.14 });
  const brandFace = style.typeface === 'italic' ? 'serif' : style.typeface;
  return [
    `<g transform="translate(${panel.x + panel.width / 2} ${artTop})scale(${artHeight / 100})">`,
    MOTIFS[style.motif]({ accent, paper: style.paper, ink: style.ink }),
    '</g>',
    line(
      design.brand.toUpperCase(),
      brandAt,
      { face: brandFace, size: 19 * unit, tracking: 0.24 },
      pen,
    ),
    ...title.map((text, at) => line(text, titleAt + leading * at, type, pen)),
    line(design.subtitle.toUpperCase(), subtitleAt, capitals(13), {
      ...pen,
      colour: mix(style.ink, style.paper, 0.18),
    }),
    line(design.quantity.toUpperCase(), artTop + artHeight * 0.85 + 4 * unit, capitals(13), {
      ...pen,
      colour: '#fffdf8',
    }),
  ].join('');
}

/** Sections of small print, set as large as the panel allows. */
export function backLabel(design: PackDesign, sections: [string, string][], panel: Panel): string {
  const { style } = design;
  const pen = penFor(panel, design.kind === 'tube' ? 'middle' : 'start', style.ink);
  if (design.kind === 'tube') pen.width *= 0.92;
  const footAt = panel.y + panel.height * 0.9;
  const rows = (size: number): number =>
    sections.reduce(
      (sum, [, text]) => sum + 1.9 + wrap(text, { face: 'sans', size }, pen.width).length,
      3.2,
    );
  let size = 19;
  while (rows(size) * size * 1.32 > footAt - panel.y) size -= 0.5;

  const body: Type = { face: 'sans', size };
  const row = size * 1.32;
  let y = panel.y + row * 2.4;
  let print = line(design.title, y, { face: style.typeface, size: size * 1.6 }, pen);
  for (const [heading, text] of sections) {
    print += stroke(
      `M${panel.x + panel.width * 0.13} ${y + row * 0.7}h${pen.width}`,
      style.ink,
      0.8,
      0.4,
    );
    y += row * 1.9;
    print += line(
      heading.toUpperCase(),
      y,
      { face: 'bold', size: size * 0.8, tracking: 0.14 },
      pen,
    );
    for (const words of wrap(text, body, pen.width)) print += line(words, (y += row), body, pen);
  }
  return fill(`M-400 ${footAt}H400V40H-400z`, design.accent) + print;
}
