import { compileMessage, hasChoices } from '../messages/catalog.js';

/** Stands for a remote's build, which compiles the English messages that have a plural or a select. */
export const englishCatalog = {
  locale: 'en',
  messages: new Proxy({}, { get: (_, id) => (hasChoices(id) ? compileMessage(id) : undefined) }),
};
