/** The widths, in pixels, to which the API resizes a picture. */
export const PICTURE_WIDTHS = [160, 320, 480, 720, 1080, 1600] as const;

export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

/** On the shop's own origin, or under its stored name on the shop's CDN. */
const OWN = /^\/media\/|^https?:\/\/[^/]+\/media\/[0-9a-f]{24}\.\w+$/;

/** The URL of a WebP copy of one of the shop's own pictures, at most this wide. */
export function pictureAt(url: string, width: PictureWidth): string {
  return OWN.test(url) ? `${url}?w=${width}` : url;
}

/** For an `img`. A drawing needs none, since it is sharp at any size. */
export function pictureSrcSet(url: string | null | undefined): string | undefined {
  if (!url || !OWN.test(url) || url.endsWith('.svg')) return undefined;
  return PICTURE_WIDTHS.map((width) => `${pictureAt(url, width)} ${width}w`).join(', ');
}
