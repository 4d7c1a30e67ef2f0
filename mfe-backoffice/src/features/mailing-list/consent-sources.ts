const SOURCES: Record<string, string> = {
  checkout: 'at checkout',
  unfinished_checkout: 'at a checkout that was not finished',
  registration: 'when registering',
  footer: 'in the footer',
  account: 'in their profile',
  unsubscribe_page: "by an e-mail's link",
  one_click: "by their mail program's button",
  staff: 'through your staff',
  api: 'through an API key',
};

/** Ends a sentence such as "Agreed …". Any other source is an import's. */
export const whereOf = (source: string): string => SOURCES[source] ?? `in ${source}`;
