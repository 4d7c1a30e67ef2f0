import { color } from '@afiya/shared-ui';
import type { Part } from '../releases/composer';
import { END_PREVIEW_PATH } from '../releases/previews';
import { escapeHtml } from './escape';

const css = `.shell-bar{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 16px;min-height:28px;padding:2px 12px;background:${color.saffronSoft};color:${color.saffronInk};font-size:.75rem;text-align:center}.shell-bar a{padding-block:3px;font-weight:500}`;

const bar = (label: string, content: string): string =>
  `<aside class="shell-bar" aria-label="${label}">${content}</aside>`;

/** The test-mode and preview notices. They are outside React, so a live shop ships no code for them. */
export function noticeBars(
  isSandbox: boolean,
  parts: readonly Part[],
): { readonly css: string; readonly html: string } {
  const previews = parts
    .filter(({ isPreview }) => isPreview)
    .map(({ remote, release }) => escapeHtml(`${remote} ${release.release}`));

  const html = [
    isSandbox && bar('Test mode', '<p>This shop is in test mode: no real payments.</p>'),
    previews.length > 0 &&
      bar(
        'Preview',
        `<p>Previewing ${previews.join(', ')}</p><a href="${END_PREVIEW_PATH}">End preview</a>`,
      ),
  ]
    .filter(Boolean)
    .join('');
  return { html, css: html && css };
}
