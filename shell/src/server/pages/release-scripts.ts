import { WEB_ENTRY } from '@afiya/contracts/releases/layout';
import type { Release } from '@afiya/contracts/releases/registry';
import type { ModuleRef } from '../../composition/release-snapshot';
import type { Part } from '../releases/composer';
import type { Script } from './assets';

export function scriptOf({ base_url, description }: Release, file: string): Script {
  return { url: base_url + file, integrity: description.files[file] || undefined };
}

/** Every file that these modules need, so that a browser can ask for them all in one round. */
export function scriptsFor(parts: readonly Part[], used: readonly ModuleRef[]): Script[] {
  return parts.flatMap((part) => {
    const files = used
      .filter(({ remote }) => remote === part.remote)
      .flatMap(({ module }) => [WEB_ENTRY, ...(part.release.description.modules[module] ?? [])]);
    return [...new Set(files)].map((file) => scriptOf(part.release, file));
  });
}
