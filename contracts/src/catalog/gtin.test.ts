import { gtinOf } from './gtin';

test.each([
  ['6291041500213', '6291041500213'],
  ['629 1041 50021-3', '6291041500213'],
  ['96385074', '96385074'],
  ['36000291452', '036000291452'],
  ['6291041500214', undefined],
  ['00000000', undefined],
  ['SHELF-12', undefined],
  ['', undefined],
])('the barcode %j is the GTIN %j', (barcode, gtin) => expect(gtinOf(barcode)).toBe(gtin));
