/**
 * What refunding `units` more of a line gives back, in fils. Each unit carries an equal part of the
 * line's discount, and refunds of all its units add up to exactly what it cost. A free gift among
 * them counts as the last, and is worth nothing.
 */
export function refundForUnits(
  line: { total: number; quantity: number; refunded: number; hasGift?: boolean },
  units: number,
): number {
  const bought = line.quantity - Number(line.hasGift ?? false);
  const upTo = (count: number): number =>
    count >= bought ? line.total : Math.round((line.total * count) / bought);
  return upTo(line.refunded + units) - upTo(line.refunded);
}
