const LABELS = new Map([
  ['operator', 'The operator token'],
  ['the shop', 'The shop'],
  ['the shopper', 'The shopper'],
]);

/** Who made a change, from the name that the API's histories keep. */
export const actorLabel = (actor: string): string => LABELS.get(actor) ?? actor;
