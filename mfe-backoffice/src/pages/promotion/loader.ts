import { MAX_PROMOTION_NAME } from '@afiya/contracts/backoffice/promotion-limits';
import {
  getPromotion,
  listPromotions,
  listTags,
  type PromotionDetail,
} from '@afiya/contracts/backoffice/promotions';
import type { LoaderArgs } from '@afiya/platform';
import { loadListOptions } from '../../entities/collection/load-list-options';
import { nextMidnight } from '../../features/promotions/dubai-calendar';
import {
  BLANK_DRAFT,
  draftOf,
  type PromotionDraft,
} from '../../features/promotions/promotion-draft';
import type { ScopeOptions } from '../../features/promotions/scope-panel';
import { PROMOTIONS } from '../../shared/layout/admin-sections';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export interface PromotionData {
  /** Null for a new one. */
  promotion: PromotionDetail | null;
  template: PromotionDraft;
  options: ScopeOptions;
}

export async function loader({ host, url, params, signal }: LoaderArgs): Promise<PromotionData> {
  const { api } = host;
  const isNew = params.id === 'new';
  const id = isNew ? url.searchParams.get('copy') : params.id;
  const [one, lists, tags, { now }] = await Promise.all([
    id
      ? api
          .call(getPromotion, { params: { id } }, { signal })
          .catch(redirectIfMissing(PROMOTIONS, host, 'That promotion has been deleted'))
      : null,
    loadListOptions(api, signal),
    api.call(listTags, {}, { signal }),
    api.call(listPromotions, { query: { per_page: 1 } }, { signal }),
  ]);
  const copied = isNew &&
    one && {
      ...draftOf(one.data),
      name: [...`Copy of ${one.data.name}`].slice(0, MAX_PROMOTION_NAME).join(''),
    };
  return {
    promotion: isNew ? null : (one?.data ?? null),
    template: { ...(copied || BLANK_DRAFT), starts_at: nextMidnight(now), ends_at: '' },
    options: { ...lists, tags: tags.data },
  };
}
