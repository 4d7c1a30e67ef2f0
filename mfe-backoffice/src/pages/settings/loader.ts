import {
  listPaymentMethods,
  type ManagedPaymentMethod,
} from '@afiya/contracts/backoffice/payment-methods';
import { listStaff } from '@afiya/contracts/backoffice/staff';
import { getGoingLive, type GoingLiveGap } from '@afiya/contracts/backoffice/today';
import { getSettings } from '@afiya/contracts/shell/endpoints';
import type { LoaderArgs } from '@afiya/platform';

export async function loader({ host: { api }, signal }: LoaderArgs): Promise<{
  values: Record<string, string>;
  gaps: GoingLiveGap[];
  staff: string[];
  methods: ManagedPaymentMethod[];
}> {
  const [settings, gaps, staff, methods] = await Promise.all([
    api.call(getSettings, {}, { signal }),
    api.call(getGoingLive, {}, { signal }),
    api.call(listStaff, {}, { signal }),
    api.call(listPaymentMethods, {}, { signal }),
  ]);
  return {
    values: Object.fromEntries(settings.data.map(({ key, value }) => [key, String(value)])),
    gaps: gaps.data,
    methods: methods.data,
    staff: staff.data.map(({ email }) => email),
  };
}
