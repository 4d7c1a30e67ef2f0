import type { Locale } from '@afiya/contracts/i18n/locale';
import { messagesFile, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import type { Release } from '@afiya/contracts/releases/registry';
import type { ModuleRef, Script } from '../../composition/release-snapshot';
import type { Part } from '../releases/composer';

export function scriptOf({ base_url, description }: Release, file: string): Script {
  return { url: base_url + file, integrity: description.files[file] || undefined };
}

/** Every file that these modules need, so that a browser can ask for them all in one round. */
export function scriptsFor(
  parts: readonly Part[],
  used: readonly ModuleRef[],
  locale: Locale,
): Script[] {
  return parts.flatMap((part) => {
    const files = used
      .filter(({ remote }) => remote === part.remote)
      .flatMap(({ module }) => [WEB_ENTRY, ...(part.release.description.modules[module] ?? [])]);
    const messages = files
      .map((file) => messagesFile(locale, file))
      .filter((file) => file in part.release.description.files);
    return [...new Set([...files, ...messages])].map((file) => scriptOf(part.release, file));
  });
}
