import type { SheetRecord } from '../../reading/sheet';

/** "Title (ar)", "title_ar", "Title in Arabic" and "Arabic title" are the same column. */
const inArabic = (names: string): string[] =>
  names
    .split(' ')
    .flatMap((name) => [
      ...['ar', 'arae', 'arabic', 'inarabic'].map((mark) => name + mark),
      `arabic${name}`,
    ]);

/** Any kind of file may have these beside its own. */
export const ARABIC_COLUMNS = {
  titleAr: inArabic('title name productname'),
  descriptionAr: inArabic('bodyhtml description body descriptionhtml'),
  summaryAr: inArabic('summary seodescription shortdescription'),
  ingredientsAr: inArabic('ingredients afiyaingredients'),
  directionsAr: inArabic('directions afiyadirections'),
  warningsAr: inArabic('warnings afiyawarnings'),
  // All of a product's options in one cell, as in "Flavour / Size", or else one in each.
  optionNameAr: inArabic('optionname'),
  option1NameAr: inArabic('option1name'),
  option2NameAr: inArabic('option2name'),
  option3NameAr: inArabic('option3name'),
  optionAr: inArabic('optionvalue'),
  option1Ar: inArabic('option1value'),
  option2Ar: inArabic('option2value'),
  option3Ar: inArabic('option3value'),
  vendorAr: inArabic('vendor brand brands'),
  typeAr: inArabic('type producttype category'),
  tagsAr: inArabic('tags'),
};

export type ArabicRecord = SheetRecord<keyof typeof ARABIC_COLUMNS>;

export const ARABIC_KEYS = Object.values(ARABIC_COLUMNS).flat();

const FIELDS = Object.keys(ARABIC_COLUMNS) as (keyof typeof ARABIC_COLUMNS)[];

export const arabicCellsOf = (record: ArabicRecord): string[] =>
  FIELDS.flatMap((field) => record[field] || []);
