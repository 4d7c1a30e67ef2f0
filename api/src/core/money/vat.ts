/** The 5% VAT inside an amount of fils: 5/105 of it, rounded half up. */
export function vatWithin(gross: number): number {
  return Math.floor((gross * 2 + 21) / 42);
}

/** The VAT inside what goods cost. Fees are always at 5%, so they use `vatWithin`. */
export function vatOnGoods(gross: number, { zeroRated }: { zeroRated?: boolean }): number {
  return zeroRated ? 0 : vatWithin(gross);
}
