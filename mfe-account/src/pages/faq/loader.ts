import type { ShownPage } from '@afiya/contracts/catalog/pages';
import type { LoaderArgs } from '@afiya/platform';
import { fetchPage } from '../../entities/page/fetch-page';

export const loader = (args: LoaderArgs): Promise<ShownPage> => fetchPage(args, 'faq');
