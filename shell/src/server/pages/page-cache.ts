import type { PageContent, PageRequest, PageResult } from '../renderer/messages';
import { hasCookies } from '../renderer/reuse/reads';
import { createVariantCache } from '../variant-cache';
import type { PageStart, Presentation } from './page-start';

const MAX_START_BYTES = 32 * 1024 * 1024;
const MAX_STARTS_PER_PAGE = 250;
const MAX_GUEST_BYTES = 8 * 1024 * 1024;
/** For an entry's key and its small objects. */
const OVERHEAD_BYTES = 2048;

export type RenderedResult = PageResult & PageContent;

/** What the shell keeps of one address, under one set of releases and in one encoding. */
export interface CachedPage {
  /** As they were when the request arrived, so that none goes missing while it is rendered. */
  readonly starts: readonly PageStart[];
  /** Builds a start once, however many requests bring its rendering at the same time. */
  keepStart(id: string, build: () => PageStart): PageStart;
  /** The result that an earlier guest got, if this one would get the same and its start is here. */
  findForGuest(page: PageRequest): RenderedResult | undefined;
  keepForGuests(page: PageRequest, result: RenderedResult): void;
}

const sum = (sizes: number[]): number => sizes.reduce((a, b) => a + b + OVERHEAD_BYTES, 0);

function keyOf({
  url,
  parts,
  encoding,
  showsOutlines,
  origins,
  previewTime,
}: Presentation): string {
  const releases = parts.map(({ release, code, isPreview }) => [release.release, !code, isPreview]);
  return [encoding, showsOutlines, origins, releases, previewTime, url.href].join(' ');
}

export function createPageCache(): (presentation: Presentation) => CachedPage {
  const starts = createVariantCache<PageStart>({
    maxSize: MAX_START_BYTES,
    maxPerKey: MAX_STARTS_PER_PAGE,
    sizeOf: (all) => sum(all.map(({ body }) => body.size)),
  });
  const guests = createVariantCache<RenderedResult>({
    maxSize: MAX_GUEST_BYTES,
    maxPerKey: 8,
    sizeOf: (all) => sum(all.map(({ dataEnd }) => dataEnd.length)),
  });

  return (presentation) => {
    const key = keyOf(presentation);
    const held = starts.get(key);
    return {
      starts: held,
      keepStart(id, build) {
        const known = starts.get(key).find((start) => start.id === id);
        if (known) return known;
        const built = build();
        starts.add(key, built);
        return built;
      },
      findForGuest: ({ revision, cookies }) =>
        guests
          .get(`${revision} ${key}`)
          .find(
            ({ id, cookiesRead }) =>
              cookiesRead &&
              hasCookies(cookies, cookiesRead) &&
              held.some((start) => start.id === id),
          ),
      keepForGuests({ revision }, result) {
        if (result.cookiesRead) guests.add(`${revision} ${key}`, { ...result, shared: undefined });
      },
    };
  };
}
