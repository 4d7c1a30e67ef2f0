import type { GoingLiveGap } from '@afiya/contracts/backoffice/today';
import type { Core } from '../../core/core';
import { readLogos } from './payment-methods';
import { readProviderSetups, type ProviderSetup } from './provider-setups';

function lenderGaps(
  { descriptor: { slug, name }, isLive }: ProviderSetup,
  hasLogo: boolean,
): GoingLiveGap[] {
  const logo = {
    id: `${slug}_logo`,
    title: `Upload ${name}'s logo`,
    advice: `${name} wants it beside prices and at checkout. Add it under Payment logos, below.`,
    required: true,
  };
  const review = {
    id: `${slug}_review`,
    title: `Ask ${name} to test the shop`,
    advice: `${name} tries a product page, the cart and checkout before it issues live keys. It may ask for its own script in place of the shop's snippets.`,
    required: true,
  };
  return [...(hasLogo ? [] : [logo]), ...(isLive ? [] : [review])];
}

/** What the providers that have keys still want of the shop. */
export async function providerGaps({ db, config }: Core): Promise<GoingLiveGap[]> {
  const logos = await readLogos(db);
  return readProviderSetups(config).flatMap((setup) => {
    const { descriptor, keys, options } = setup;
    if (!keys) return [];
    return [
      ...(descriptor.gaps?.(options) ?? []),
      ...(descriptor.kind === 'instalments' ? lenderGaps(setup, logos.has(descriptor.id)) : []),
    ];
  });
}
