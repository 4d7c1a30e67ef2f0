export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/**
 * Splits an amount in proportion to the weights, so that the shares add up exactly. The fils left
 * by rounding down go to the largest remainders, and among equals to the lowest key, so that the
 * order of the parts makes no difference.
 */
export function spread(amount: number, parts: { key: number; weight: number }[]): number[] {
  // The products can pass the largest safe integer.
  const whole = BigInt(sum(parts.map(({ weight }) => weight)) || 1);
  const shares = parts.map(({ key, weight }) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { key, share: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const left = amount - sum(shares.map(({ share }) => share));
  const neediest = shares.toSorted((a, b) => b.remainder - a.remainder || a.key - b.key);
  for (const part of neediest.slice(0, left)) part.share += 1;
  return shares.map(({ share }) => share);
}

/** Four payments. The last takes the difference, and is never below zero. */
export function instalments(total: number): number[] {
  const each = Math.min(Math.round(total / 4), Math.floor(total / 3));
  return [each, each, each, total - 3 * each];
}
