import { getSales, type Sales } from '@afiya/contracts/backoffice/sales';
import { isRefusal, type LoaderArgs } from '@afiya/platform';

export async function loader({
  host,
  url,
  signal,
}: LoaderArgs): Promise<{ sales: Sales; today: string; refusal: string | null }> {
  const [from, to] = ['from', 'to'].map((name) => url.searchParams.get(name) || undefined);
  // It also tells the day by the shop's clock, which in the sandbox is not the browser's.
  const thisMonth = await host.api.call(getSales, {}, { signal });
  const usual = { sales: thisMonth, today: thisMonth.to, refusal: null };
  if (!from && !to) return usual;
  try {
    return { ...usual, sales: await host.api.call(getSales, { query: { from, to } }, { signal }) };
  } catch (error) {
    if (!isRefusal(error, 'invalid_input')) throw error;
    return { ...usual, refusal: Object.values(error.errors)[0]?.[0] ?? error.message };
  }
}
