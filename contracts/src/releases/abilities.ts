import type { EditableSettings } from '../backoffice/settings';
import { hasFeesByEmirate } from '../cart-checkout/delivery-rules';
import type { ReleaseDescription } from './description';

interface Ability {
  /** The release that serves this route is the one that must have it. */
  path: string;
  /** What a release without it cannot do. */
  task: string;
  /** How a merchant ends the need for it. */
  remedy: string;
  isNeeded(shop: EditableSettings): boolean;
}

/**
 * What some settings ask of a release, by the name in its manifest's `supports`. Such a setting and
 * a release that lacks the name are never live together: whichever comes second is refused.
 */
export const ABILITIES = {
  'fees-by-emirate': {
    path: '/checkout',
    task: 'quote delivery fees by emirate',
    remedy: 'give every emirate the same fee and threshold, under Settings, Delivery',
    isNeeded: hasFeesByEmirate,
  },
  'cash-fee': {
    path: '/checkout',
    task: 'show the fee for Cash on Delivery',
    remedy: 'set that fee to 0, under Orders, Cash',
    isNeeded: ({ cod_fee }) => cod_fee > 0,
  },
} satisfies Record<string, Ability>;

export type AbilityName = keyof typeof ABILITIES;

export function neededAbilities(shop: EditableSettings): AbilityName[] {
  return (Object.keys(ABILITIES) as AbilityName[]).filter((name) => ABILITIES[name].isNeeded(shop));
}

export function lacksAbility(
  release: Pick<ReleaseDescription, 'routes' | 'supports'>,
  name: AbilityName,
): boolean {
  return (
    release.routes.some(({ path }) => path === ABILITIES[name].path) &&
    !release.supports?.includes(name)
  );
}
