/** The 5% VAT inside an amount of fils: 5/105 of it, rounded half up. */
export function vatWithin(gross: number): number {
  return Math.floor((gross * 2 + 21) / 42);
}
