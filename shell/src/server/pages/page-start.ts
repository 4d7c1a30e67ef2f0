import { allowsTags, tagFormOrigins, tagOrigins } from '@afiya/contracts/catalog/tags';
import type { FastifyRequest } from 'fastify';
import { brandOf } from '../brand/brand';
import { LANGUAGES } from '../languages';
import type { Part } from '../releases/composer';
import type { Rendering, SharedPart } from '../renderer/messages';
import type { ShellAssets } from './assets';
import { hashSource, type Allowed } from './content-security-policy';
import { documentStart } from './document';
import { noticeBars } from './notice-bars';
import type { ReadRequest } from './page-request';
import { scriptsFor } from './release-scripts';
import { encodeStart, encodingFor, type EncodedStart, type Encoding } from './split-encoding';
import { wantsOutlines } from './team-outlines';

/** What a page's start depends on, besides its rendering and the settings that went into that. */
export interface Presentation {
  readonly url: URL;
  readonly parts: readonly Part[];
  readonly encoding: Encoding;
  readonly showsOutlines: boolean;
  /** The shop's public origin, and the one that was asked for. */
  readonly origins: readonly string[];
  readonly previewTime?: string;
}

/** All of a page but its shopper's own slices and nonce, ready to send. */
export interface PageStart {
  readonly id: string;
  readonly body: EncodedStart;
  readonly allowed: Allowed;
  readonly outlineScript?: string;
}

const PLAIN_HOST = /^[a-z\d.-]{1,253}(:\d{1,5})?$/i;

export function presentationOf(
  request: FastifyRequest,
  url: URL,
  parts: readonly Part[],
  previewTime?: string,
): Presentation {
  const asked = PLAIN_HOST.test(request.host) ? [`${request.protocol}://${request.host}`] : [];
  return {
    url,
    parts,
    encoding: encodingFor(request.headers['accept-encoding']),
    showsOutlines: wantsOutlines(request),
    origins: [url.origin, ...asked],
    previewTime,
  };
}

/** A policy names a file by its whole address, in which these two would end the list. */
function sourcesOf(stylesheet: string, origins: readonly string[]): string[] {
  return origins.flatMap(
    (origin) => URL.parse(stylesheet, origin)?.href.replace(/[;,]/g, encodeURIComponent) ?? [],
  );
}

export function buildPageStart(
  assets: ShellAssets,
  { url, parts, encoding, showsOutlines, origins, previewTime }: Presentation,
  { settings, page: { locale = 'en', isPassing } }: ReadRequest,
  { id, used, shared }: Rendering & { shared: SharedPart },
): PageStart {
  const { html, inlineScripts, inlineStyles, stylesheets } = documentStart({
    ...shared,
    assets,
    brand: brandOf(settings, locale),
    locale,
    preloads: scriptsFor(parts, used, locale),
    bars: noticeBars(
      { isSandbox: settings.sandbox, showsOutlines, parts, previewTime },
      LANGUAGES[locale],
    ),
  });
  const tags = { tagOrigins: tagOrigins(settings), tagFormOrigins: tagFormOrigins(settings) };
  const files = new Set(stylesheets.flatMap((sheet) => sourcesOf(sheet, origins)));
  return {
    id,
    body: encodeStart(html, encoding, { isQuick: isPassing }),
    allowed: {
      scripts: inlineScripts.map(hashSource),
      styles: [...inlineStyles.map(hashSource), ...files],
      cdnUrl: settings.cdn_url,
      ...(allowsTags(url) && tags),
    },
    // The shell's own hash in the query gives each build's script its own place in a cache.
    outlineScript:
      settings.sandbox && showsOutlines ? `/shell/outline.js?${assets.script.url}` : undefined,
  };
}
