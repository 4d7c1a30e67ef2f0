import {
  ABILITIES,
  lacksAbility,
  neededAbilities,
  type AbilityName,
} from '@afiya/contracts/releases/abilities';
import type { Db } from '../../../core/database/database';
import type { ShopSettings } from '../../../core/shop-settings';
import { readServing } from '../release-store';
import type { ReleaseRow } from '../release-tables';

/** What the shop's settings ask of a release that it cannot do. */
export async function missingAbilities(
  db: Db,
  settings: ShopSettings,
  { description }: Pick<ReleaseRow, 'description'>,
): Promise<string[]> {
  return neededAbilities(await settings.read(db))
    .filter((name) => lacksAbility(description, name))
    .map(
      (name) =>
        `It cannot ${ABILITIES[name].task}, which this shop's settings ask for. Use a release that supports ${name}, or first ${ABILITIES[name].remedy}`,
    );
}

/** Why the releases that shoppers are given rule a setting out, or null if they do not. */
export async function whyUnsupported(db: Db, name: AbilityName): Promise<string | null> {
  const { all, serving } = await readServing(db);
  const release = serving.find(({ description }) => lacksAbility(description, name));
  if (!release) return null;
  const isCanary = all.some(({ canary }) => canary === release.id);
  const [which, remedy] = isCanary ? ['canary', 'Withdraw it'] : ['live', 'Promote a newer one'];
  return `The ${which} release of ${release.remote} (${release.id}) cannot ${ABILITIES[name].task}, so shoppers would be shown a wrong total. ${remedy} first`;
}
