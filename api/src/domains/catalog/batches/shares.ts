/** So many units of one batch, or with a null id of the undated stock. */
export interface Share {
  id: number | null;
  quantity: number;
}

/** Takes `count` units from these, each in turn, or as many as they have. */
export function takeInTurn<Source extends Share>(sources: Source[], count: number): Source[] {
  let wanted = count;
  return sources.flatMap((source) => {
    const quantity = Math.min(source.quantity, wanted);
    if (quantity <= 0) return [];
    wanted -= quantity;
    return [{ ...source, quantity }];
  });
}

export const unitsOfShare = (shares: Share[], wanted: Share['id']): number =>
  shares.reduce((sum, { id, quantity }) => sum + (id === wanted ? quantity : 0), 0);

export const unitsInShares = (shares: Share[]): number =>
  shares.reduce((sum, { quantity }) => sum + quantity, 0);

/** One share for each batch among these. */
export const mergeShares = (shares: Share[]): Share[] =>
  [...new Set(shares.map(({ id }) => id))].map((id) => ({
    id,
    quantity: unitsOfShare(shares, id),
  }));
