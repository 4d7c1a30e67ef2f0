import type { MessageValues, Translate } from './format-message';
import { t } from './translate';

const sources = new Map<string, [message: string, values?: MessageValues]>();

/** The message of a schema's check. Call it only while a schema is being defined. */
/*#__NO_SIDE_EFFECTS__*/
export function fieldMessage(message: string, values?: MessageValues): string {
  const text = t(message, values);
  sources.set(text, [message, values]);
  return text;
}

/** For the API, whose one copy of the schemas is in English. */
export function translateFieldMessage(text: string, translate: Translate): string {
  const source = sources.get(text);
  return source ? translate(...source) : text;
}
