import { color } from '@afiya/shared-ui';
import type { Part } from '../releases/composer';
import { END_PREVIEW_PATH } from '../releases/previews';
import type { ShellAssets } from './assets';
import { browserCheck } from './browser-check';
import { escapeHtml } from './escape';
import { OUTLINE_TOGGLE_PATH } from './team-outlines';

const css = `.shell-bar{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 12px;min-height:28px;padding:2px 12px;background:${color.saffronSoft};color:${color.saffronInk};font-size:.75rem;text-align:center}.shell-bar a{padding-block:3px;font-weight:500}.shell-warning{padding:10px 16px;font-size:.875rem}@media print{.shell-bar{display:none}}`;

export interface BarParts {
  readonly isSandbox: boolean;
  readonly showsOutlines: boolean;
  readonly parts: readonly Part[];
  readonly assets: ShellAssets;
  readonly nonce: string;
}

function sandboxBar({ showsOutlines, assets, nonce }: BarParts): string {
  const toggle = `<a href="${OUTLINE_TOGGLE_PATH}" rel="nofollow">${showsOutlines ? 'Hide' : 'Show'} teams</a>`;
  // The shell's own hash in the query gives each build's script its own place in a cache.
  const script = `<script defer nonce="${nonce}" src="/shell/outline.js?${assets.script.url}"></script>`;
  return `<aside class="shell-bar" aria-label="Test mode"><p>This shop is in test mode.</p>${toggle}</aside>${showsOutlines ? script : ''}`;
}

function previewBar(parts: readonly Part[]): string {
  const names = parts.map(({ remote, release }) => escapeHtml(`${remote} ${release.release}`));
  return `<aside class="shell-bar" aria-label="Preview"><p>Previewing ${names.join(', ')}</p><a href="${END_PREVIEW_PATH}">End preview</a></aside>`;
}

/** The notices of test mode, a preview and an unfit browser. They are outside React, so a live shop ships no code for them. */
export function noticeBars(given: BarParts): { readonly css: string; readonly html: string } {
  const previews = given.parts.filter(({ isPreview }) => isPreview);
  const html =
    (given.isSandbox ? sandboxBar(given) : '') + (previews.length > 0 ? previewBar(previews) : '');
  return { html: html + browserCheck(given.nonce), css };
}
