/**
 * Every drawing shares one set of coordinates: the pack stands on y = 0, centred on x = 0, and is
 * lit from the upper left. Colours are `#rrggbb`.
 */

export type PackKind = 'bottle' | 'tub' | 'jar' | 'tube' | 'dropper' | 'pouch' | 'box';

export type Finish = 'matte' | 'gloss' | 'glass' | 'metal';

export type Motif =
  | 'arch'
  | 'band'
  | 'bubbles'
  | 'dunes'
  | 'frame'
  | 'lattice'
  | 'orbit'
  | 'palm'
  | 'rule'
  | 'slant'
  | 'sprig'
  | 'waves';

export type Contents =
  | 'capsules'
  | 'softgels'
  | 'tablets'
  | 'gummies'
  | 'powder'
  | 'cream'
  | 'leaves'
  | 'seeds'
  | 'drops';

export interface Material {
  colour: string;
  finish: Finish;
}

/** How one brand dresses its packs. */
export interface HouseStyle {
  body: Material;
  cap: Material;
  paper: string;
  ink: string;
  motif: Motif;
  typeface: 'serif' | 'italic' | 'sans' | 'bold';
  align: 'middle' | 'start';
}

export interface PackDesign {
  kind: PackKind;
  style: HouseStyle;
  /** Tells this product from its siblings on a shelf. */
  accent: string;
  brand: string;
  title: string;
  subtitle: string;
  quantity: string;
}

/** The printable part of a pack. */
export interface Panel {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Pack {
  /** Half the width at the floor, for the shadow and for placing things beside it. */
  footprint: number;
  draw(design: PackDesign, print: (panel: Panel) => string): string;
}
