import {
  listPaymentMethods,
  type ManagedPaymentMethod,
} from '@afiya/contracts/backoffice/payment-methods';
import { getGoingLive, type GoingLiveGap } from '@afiya/contracts/backoffice/today';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host: { api }, signal }: LoaderArgs): Promise<{
  values: Record<string, string>;
  gaps: GoingLiveGap[];

  methods: ManagedPaymentMethod[];
}> {
  const [settings, gaps, methods] = await Promise.all([
    api.call(getSettings, {}, { signal }),
    api.call(getGoingLive, {}, { signal }),

    api.call(listPaymentMethods, {}, { signal }),
  ]);
  return {
    values: Object.fromEntries(settings.data.map(({ key, value }) => [key, String(value)])),
    gaps: gaps.data,
    methods: methods.data,
  };
}
