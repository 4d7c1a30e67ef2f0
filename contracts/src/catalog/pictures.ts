/** The widths, in pixels, to which the API resizes a picture. */
export const PICTURE_WIDTHS = [160, 320, 480, 720, 1080, 1600] as const;

export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

/** The URL of a WebP copy of one of the shop's own pictures, at most this wide. */
export function pictureAt(url: string, width: PictureWidth): string {
  return url.startsWith('/media/') ? `${url}?w=${width}` : url;
}

/** For an `img`. A drawing needs none, since it is sharp at any size. */
export function pictureSrcSet(url: string | null | undefined): string | undefined {
  if (!url?.startsWith('/media/') || url.endsWith('.svg')) return undefined;
  return PICTURE_WIDTHS.map((width) => `${pictureAt(url, width)} ${width}w`).join(', ');
}
