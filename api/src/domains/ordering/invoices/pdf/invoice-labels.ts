export type Label = readonly [english: string, arabic: string];

/** Only a document that shows the seller's TRN may call itself a tax document. */
export const TITLES = {
  registered: {
    invoice: ['Tax Invoice', 'فاتورة ضريبية'],
    credit_note: ['Tax Credit Note', 'إشعار دائن ضريبي'],
    original: ['Original tax invoice', 'الفاتورة الضريبية الأصلية'],
  },
  unregistered: {
    invoice: ['Invoice', 'فاتورة'],
    credit_note: ['Credit Note', 'إشعار دائن'],
    original: ['Original invoice', 'الفاتورة الأصلية'],
  },
} as const satisfies Record<string, Record<string, Label>>;

export const WORDING = {
  test: ['Test document. No sale took place.', 'مستند تجريبي. لم تتم أي عملية بيع.'],
  supplement: [
    'For what was added to the order after its first invoice.',
    'عمّا أُضيف إلى الطلب بعد فاتورته الأولى.',
  ],
  taxNumber: ['Tax registration number (TRN)', 'رقم التسجيل الضريبي'],
  licence: ['Trade licence number', 'رقم الرخصة التجارية'],
  sellerContact: ['Contact', 'للتواصل'],
  number: ['Number', 'الرقم'],
  issued: ['Date of issue', 'تاريخ الإصدار'],
  supplied: ['Date of supply', 'تاريخ التوريد'],
  delivery: ['Delivery due by', 'تاريخ التسليم'],
  order: ['Order number', 'رقم الطلب'],
  buyer: ['Customer', 'العميل'],
  buyerAddress: ['Address', 'العنوان'],
  buyerContact: ['Customer contact', 'بيانات اتصال العميل'],
  description: ['Description', 'الوصف'],
  quantity: ['Pieces', 'عدد القطع'],
  unitPrice: ['Unit price', 'سعر الوحدة'],
  discount: ['Discount', 'الخصم'],
  net: ['Net', 'الصافي'],
  rate: ['Rate', 'النسبة'],
  vat: ['VAT', 'الضريبة'],
  lineTotal: ['Total', 'الإجمالي'],
  amountsNote: [
    'Amounts are in UAE dirhams (AED). Unit prices and discounts include VAT.',
    'المبالغ بالدرهم الإماراتي. أسعار الوحدات والخصومات شاملة الضريبة.',
  ],
  standardRated: ['At 5%, before VAT', 'الخاضع لنسبة 5% قبل الضريبة'],
  zeroRated: ['At 0% (zero-rated)', 'الخاضع لنسبة الصفر'],
  totalNet: ['Total before VAT', 'الإجمالي قبل الضريبة'],
  totalVat: ['VAT at 5%', 'ضريبة القيمة المضافة بنسبة 5%'],
  total: ['Total including VAT', 'الإجمالي شاملًا الضريبة'],
  reason: ['Reason', 'السبب'],
  valueBefore: ['Value before this note', 'القيمة قبل هذا الإشعار'],
  valueAfter: ['Corrected value', 'القيمة المصححة'],
  differenceNet: ['Difference before VAT', 'الفرق قبل الضريبة'],
  differenceVat: ['VAT on the difference', 'الضريبة على الفرق'],
  credited: ['Total credited', 'إجمالي المبلغ الدائن'],
} as const satisfies Record<string, Label>;
