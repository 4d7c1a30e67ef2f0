import { isolate, type Tokens } from '@afiya/contracts/i18n/format-message';
import { locale, t } from '@afiya/contracts/i18n/translate';
import { cloneElement, createElement, Fragment, isValidElement, type ReactNode } from 'react';

/**
 * A message with elements in it. `<name>…</name>` puts its text inside the element of that name, and
 * `{name}` can be any node. Values are never read as markup.
 */
export function rich(
  message: string,
  values: Record<string, ReactNode>,
  english?: Tokens,
): ReactNode {
  const marks = Object.entries(values).map(
    ([name, value], at) => [name, typeof value === 'number' ? value : `<${at}/>`] as const,
  );

  function nodesOf(text: string): ReactNode[] {
    const [, before, at, name = '', inside = '', after = ''] =
      /^(.*?)<(?:(\d+)\/>|(\w+)>(.*?)<\/\3>)(.*)$/s.exec(text) ?? [];
    if (before === undefined) return [text];
    const value = at ? Object.values(values)[Number(at)] : values[name];
    const node = isValidElement(value) && !at ? cloneElement(value, {}, ...nodesOf(inside)) : value;
    return [before, typeof node === 'string' ? isolate(locale, node) : node, ...nodesOf(after)];
  }
  return createElement(Fragment, {}, ...nodesOf(t(message, Object.fromEntries(marks), english)));
}
