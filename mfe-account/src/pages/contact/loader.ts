import type { ShownPage } from '@afiya/contracts/catalog/pages';
import type { LoaderArgs } from '@afiya/platform';
import { fetchPage } from '../../entities/page/fetch-page';

/** The ways to reach the shop matter most when something is wrong, so they show without the text too. */
export const loader = (args: LoaderArgs): Promise<ShownPage | null> =>
  fetchPage(args, 'contact').catch(() => null);
