const COMPRESSIBLE: Record<string, string> = {
  css: 'text/css; charset=utf-8',
  eot: 'application/vnd.ms-fontobject',
  ico: 'image/x-icon',
  js: 'text/javascript; charset=utf-8',
  json: 'application/json',
  map: 'application/json',
  mjs: 'text/javascript; charset=utf-8',
  otf: 'font/otf',
  svg: 'image/svg+xml',
  ttf: 'font/ttf',
  txt: 'text/plain; charset=utf-8',
  wasm: 'application/wasm',
};

const COMPRESSED: Record<string, string> = {
  avif: 'image/avif',
  gif: 'image/gif',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  mp3: 'audio/mpeg',
  mp4: 'video/mp4',
  pdf: 'application/pdf',
  png: 'image/png',
  webm: 'video/webm',
  webp: 'image/webp',
  woff: 'font/woff',
  woff2: 'font/woff2',
};

const TYPES = new Map(Object.entries({ ...COMPRESSIBLE, ...COMPRESSED }));

const extensionOf = (path: string): string => path.slice(path.lastIndexOf('.') + 1).toLowerCase();

/** HTML is not among them, so that no release's file opens as a page of the shop. */
export function contentTypeOf(path: string): string {
  return TYPES.get(extensionOf(path)) ?? 'application/octet-stream';
}

/** Whether a file's own format compresses it, so that brotli would gain nothing. */
export function isCompressedFormat(path: string): boolean {
  return Object.hasOwn(COMPRESSED, extensionOf(path));
}

export function isStylesheet(path: string): boolean {
  return extensionOf(path) === 'css';
}
