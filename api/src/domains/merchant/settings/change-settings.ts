import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { neededAbilities, type AbilityName } from '@afiya/contracts/releases/abilities';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';

/** What the settings need of the release registry, which no domain imports. */
export interface LiveReleases {
  /** Holds off every promotion and rollback until the transaction ends. */
  lock(tx: Db): Promise<void>;
  whyUnsupported(tx: Db, ability: AbilityName): Promise<string | null>;
}

type Change = Partial<EditableSettings>;

/** A caller that knows only the thresholds still gets the one that it asks for. */
const withThresholdsInForce = (change: Change): Change => ({
  ...(change.free_delivery_threshold !== undefined && { free_delivery_never: false }),
  ...(change.express_free_delivery_threshold !== undefined && {
    express_free_delivery_never: false,
  }),
  ...change,
});

/**
 * Saves a merchant's change, unless it asks for what a live release cannot do. It holds the
 * registry's lock, so that no such release is promoted meanwhile, and changes come one at a time.
 */
export function changeSettings(
  db: Db,
  { settings, releases }: { settings: ShopSettings; releases: LiveReleases },
  decide: (before: EditableSettings) => Change,
  blame: (after: EditableSettings, ability: AbilityName) => string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await releases.lock(tx);
    const before = await settings.read(tx);
    const change = withThresholdsInForce(decide(before));
    const after = { ...before, ...change };
    for (const ability of neededAbilities(after)) {
      const why =
        !neededAbilities(before).includes(ability) && (await releases.whyUnsupported(tx, ability));
      if (why)
        throw new Refusal(409, 'incompatible_release', why, { [blame(after, ability)]: [why] });
    }
    await settings.write(tx, change);
  });
}
