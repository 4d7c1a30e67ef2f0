/** The GTIN that a barcode stands for, if it has a GTIN's length and check digit. */
export function gtinOf(barcode: string): string | undefined {
  // A spreadsheet drops the zero that starts many a 12-digit UPC.
  const digits = barcode.replace(/[\s-]/g, '').replace(/^\d{11}$/, '0$&');
  if (!/^(\d{8}|\d{12,14})$/.test(digits) || Number(digits) === 0) return undefined;
  const sum = [...digits]
    .reverse()
    .reduce((total, digit, at) => total + Number(digit) * (at % 2 === 0 ? 1 : 3), 0);
  return sum % 10 === 0 ? digits : undefined;
}
