/**
 * What refunding `units` more of a line gives back, in fils. Each unit carries an equal part of the
 * line's discount, and refunds of all its units add up to exactly what it cost.
 */
export function refundForUnits(
  line: { total: number; quantity: number; refunded: number },
  units: number,
): number {
  const upTo = (count: number): number => Math.round((line.total * count) / line.quantity);
  return upTo(line.refunded + units) - upTo(line.refunded);
}
