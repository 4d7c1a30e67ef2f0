const SIGNS = [
  /@/,
  // A phone or a card, however it is spaced.
  /(?:\p{Nd}[\s().+-]*){7}/u,
  // A token.
  /(?=[a-z]*\d)[a-z\d]{16}/i,
  // An order's reference.
  /\baf-[a-z\d]{4}/i,
  /[\p{Cc}\p{Cs}]/u,
];

/** People paste all sorts into a search box. Text that might name one of them is never kept. */
export const mayBePersonal = (text: string): boolean =>
  text.length > 200 || SIGNS.some((sign) => sign.test(text));
