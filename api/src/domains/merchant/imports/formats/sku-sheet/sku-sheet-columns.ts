import { unreadableFile } from '../../reading/problems';
import type { SheetRecord } from '../../reading/sheet';
import { ARABIC_COLUMNS } from '../arabic/arabic-columns';
import { TAXABLE_COLUMN, ZERO_RATED_COLUMN } from '../rate-claims';

const names = (list: string): string[] => list.split(' ');

export const COLUMNS = {
  sku: names('sku variantsku productsku itemsku skucode itemcode productcode stockcode'),
  quantity: names(
    'stock quantity qty inventory stockquantity stockqty stocklevel stockcount newstock inventoryquantity inventoryqty variantinventoryqty available availablenoteditable availableqty availablequantity onhand qtyonhand quantityonhand stockonhand',
  ),
  price: names('price variantprice sellingprice shelfprice retailprice newprice priceinclvat'),
  regularPrice: names('regularprice'),
  salePrice: names('saleprice discountedprice reducedprice'),
  formerPrice: names('compareatprice variantcompareatprice'),
  barcode: names('barcode variantbarcode gtin ean upc gtinupceanorisbn'),
  oversell: names('keepsellingat0'),
  zeroRated: ZERO_RATED_COLUMN,
  taxable: TAXABLE_COLUMN,
  // Shopify's inventory export.
  handle: names('handle'),
  option1: names('option1value'),
  option2: names('option2value'),
  option3: names('option3value'),
  location: names('location'),
  onHandWas: names('onhandcurrent'),
  onHandNew: names('onhandnew'),
  titleAr: ARABIC_COLUMNS.titleAr,
  summaryAr: ARABIC_COLUMNS.summaryAr,
  descriptionAr: ARABIC_COLUMNS.descriptionAr,
};

export type SkuRecord = SheetRecord<keyof typeof COLUMNS>;

export function refuseRivals(keys: string[]): void {
  // Shopify's inventory export has both, and what is available is what can be sold.
  const rivals = keys.some((key) => key.startsWith('available')) ? ['onhand'] : [];
  for (const group of [COLUMNS.quantity, [...COLUMNS.price, ...COLUMNS.regularPrice]]) {
    const [one, other] = group.filter((key) => keys.includes(key) && !rivals.includes(key));
    if (one && other)
      throw unreadableFile(`The columns "${one}" and "${other}" could each be meant. Remove one`);
  }
}
