/** The tags of the link that last brought this browser to the shop, as a query string. */
export const TRAFFIC_SOURCE_HEADER = 'x-traffic-source';

export const UTM_PARAMETERS = ['utm_source', 'utm_medium', 'utm_campaign'] as const;

/** In characters. All three then fit in a cookie, whatever their script. */
export const MAX_TAG_LENGTH = 100;

/** In lower case, so that "Instagram" and "instagram" are one source. One that was not given is empty. */
export type TrafficSource = Record<(typeof UTM_PARAMETERS)[number], string>;

/** Null when there is no tag. A long one is cut short, since a link's reader cannot mend it. */
export function trafficSourceIn(query: URLSearchParams): TrafficSource | null {
  const tags = UTM_PARAMETERS.map((name) => {
    const text = (query.get(name) ?? '')
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim()
      .toLowerCase();
    // By whole characters: half of a surrogate pair cannot be encoded.
    return [name, [...text].slice(0, MAX_TAG_LENGTH).join('').trim()];
  });
  return tags.some(([, text]) => text) ? (Object.fromEntries(tags) as TrafficSource) : null;
}
