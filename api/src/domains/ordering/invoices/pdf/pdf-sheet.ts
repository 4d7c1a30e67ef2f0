import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { isTurned, visualRuns } from './bidi-runs';
import { fontRuns, graphemesOf, MAIN_FONT, printable, type FontRun } from './font-fallback';

/** The main font's ascent, in ems. Every font stands on this line. */
const BASELINE = 1.085;

export const COLOR = { ink: '#1c2621', muted: '#56625b', green: '#174236', line: '#d9d3c5' };
export const PAGE = { left: 44, width: 507, top: 44, bottom: 786 };

export interface Cell {
  text: string;
  /** Printed under the text, and read from right to left whatever it starts with. */
  arabic?: string;
  /** From the left margin. */
  x: number;
  width: number;
  align?: 'left' | 'center' | 'right';
  direction?: 'rtl';
  size?: number;
  bold?: boolean;
  color?: string;
}

type Footer = (page: number, pages: number) => string;

/** An A4 file that is filled from the top, in rows of cells that may mix scripts. */
export interface Sheet {
  /** Starts a new page if the row does not fit on this one. */
  row(cells: Cell[]): void;
  rule(): void;
  /** A PNG, centred on a row of its own. */
  picture(png: Buffer, box: [width: number, height: number]): void;
  skip(points: number): void;
  /** Starts a new page unless this many points are left. */
  need(points: number): void;
  /** What to repeat at the top of each further page. */
  onNewPage(draw: (() => void) | null): void;
  /** Starts a document on a new page. Its pages are counted apart from those before. */
  begin(footer: Footer): void;
  finish(): Promise<Buffer>;
}

export function createSheet(info: { Title: string; Author: string; CreationDate: Date }): Sheet {
  const pdf = new PDFDocument({
    size: 'A4',
    margin: 0,
    bufferPages: true,
    autoFirstPage: false,
    info,
    lang: 'en',
    font: MAIN_FONT.regular,
  });
  let y = PAGE.top;
  let repeat: (() => void) | null = null;
  let footer: Footer = () => '';
  const output = buffer(pdf);

  const sizeOf = (cell: Cell) => cell.size ?? 9;
  const lineHeight = (cell: Cell) => sizeOf(cell) * 1.5;

  function measure(cell: Cell, text: string): (FontRun & { width: number })[] {
    return fontRuns(text, cell.bold ? 'bold' : 'regular').map((run) => ({
      ...run,
      width: pdf.font(run.font).fontSize(sizeOf(cell)).widthOfString(run.text),
    }));
  }
  const widthOf = (runs: { width: number }[]) => runs.reduce((sum, run) => sum + run.width, 0);

  function wrap(cell: Cell): string[] {
    const fits = (text: string) => widthOf(measure(cell, text)) <= cell.width;
    return printable(cell.text)
      .split('\n')
      .flatMap((paragraph) => {
        const lines = [''];
        for (const word of paragraph.split(/\s+/)) {
          // A word that is wider than the cell breaks between letters.
          const pieces = fits(word) ? [` ${word}`] : [' ', ...graphemesOf(word)];
          for (const piece of pieces) {
            const longer = `${lines.at(-1)}${piece}`.trimStart();
            if (fits(longer)) lines[lines.length - 1] = longer;
            else lines.push(piece.trimStart());
          }
        }
        return lines;
      });
  }

  /** Indic scripts reorder their letters, so a program that copies the text is told what it was. */
  function withActualText(actual: string, draw: () => void): void {
    // pdfkit flips the page while it draws text, and readers place the mark by the page's state.
    const flip = () => pdf.save().transform(1, 0, 0, -1, 0, pdf.page.height);
    flip().markContent('Span', { actual });
    flip();
    draw();
    pdf.restore().endMarkedContent().restore();
  }

  function linesOf(cell: Cell): [Cell, string][] {
    // Without the mark, a bracket that closes on the next line is drawn into a Latin word before it.
    const text = cell.arabic?.replaceAll(' (', ' \u200f(');
    const parts: Cell[] = text ? [cell, { ...cell, text, direction: 'rtl' }] : [cell];
    return parts.flatMap((part) => wrap(part).map((line): [Cell, string] => [part, line]));
  }

  function print(cell: Cell, line: string, top: number): void {
    pdf.fillColor(cell.color ?? COLOR.ink);
    const runs = visualRuns(line, cell.direction ?? 'ltr').flatMap((text) =>
      isTurned(text) ? measure(cell, text).reverse() : measure(cell, text),
    );
    const spare = cell.width - widthOf(runs);
    let x = PAGE.left + cell.x + spare * { left: 0, center: 0.5, right: 1 }[cell.align ?? 'left'];
    for (const run of runs) {
      const draw = () =>
        pdf.font(run.font).text(run.text, x, top + BASELINE * sizeOf(cell), {
          lineBreak: false,
          baseline: 'alphabetic',
        });
      if (/\p{Mark}/u.test(run.text) && !isTurned(run.text)) withActualText(run.text, draw);
      else draw();
      x += run.width;
    }
  }

  function need(points: number): void {
    if (y + points <= PAGE.bottom) return;
    pdf.addPage();
    y = PAGE.top;
    repeat?.();
  }

  function endDocument(): void {
    const { start, count } = pdf.bufferedPageRange();
    const cell: Cell = {
      text: '',
      x: 0,
      width: PAGE.width,
      align: 'center',
      size: 8,
      color: COLOR.muted,
    };
    for (let page = 0; page < count; page += 1) {
      pdf.switchToPage(start + page);
      print(cell, footer(page + 1, count), PAGE.bottom + 16);
    }
    pdf.flushPages();
  }

  return {
    need,
    skip: (points) => void (y += points),
    onNewPage: (draw) => void (repeat = draw),
    row(cells) {
      const wrapped = cells.map((cell) => ({ cell, lines: linesOf(cell) }));
      const height = Math.max(...wrapped.map(({ cell, lines }) => lines.length * lineHeight(cell)));
      need(height);
      for (const { cell, lines } of wrapped) {
        lines.forEach(([part, line], index) => print(part, line, y + index * lineHeight(cell)));
      }
      y += height;
    },
    picture(png, [width, height]) {
      pdf.image(png, PAGE.left + (PAGE.width - width) / 2, y, {
        fit: [width, height],
        align: 'center',
        valign: 'center',
      });
      y += height;
    },

    rule() {
      pdf
        .moveTo(PAGE.left, y + 5)
        .lineTo(PAGE.left + PAGE.width, y + 5)
        .lineWidth(0.6)
        .stroke(COLOR.line);
      y += 10;
    },
    begin(next) {
      endDocument();
      footer = next;
      pdf.addPage();
      y = PAGE.top;
    },
    finish() {
      endDocument();
      pdf.end();
      return output;
    },
  };
}
