import type { Language } from '@afiya/platform/host';
import { color } from '@afiya/shared-ui';
import type { Part } from '../releases/composer';
import { END_PREVIEW_PATH } from '../releases/previews';
import { escapeHtml } from './escape';
import { END_PREVIEW_TIME_PATH } from './preview-time';
import { OUTLINE_TOGGLE_PATH } from './team-outlines';

export const noticeBarCss = `.shell-bar{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:0 12px;min-height:28px;padding:2px 12px;background:${color.saffronSoft};color:${color.saffronInk};font-size:.75rem;text-align:center}.shell-bar a{padding-block:3px;font-weight:500}.shell-warning{padding:10px 16px;font-size:.875rem}@media print{.shell-bar{display:none}}`;

export interface BarParts {
  readonly isSandbox: boolean;
  readonly showsOutlines: boolean;
  readonly parts: readonly Part[];
  readonly previewTime?: string;
}

function sandboxBar({ showsOutlines }: BarParts, { t }: Language): string {
  const toggle = `<a href="${OUTLINE_TOGGLE_PATH}" rel="nofollow">${showsOutlines ? t('Hide teams') : t('Show teams')}</a>`;
  return `<aside class="shell-bar" aria-label="${t('Test mode')}"><p>${t('This shop is in test mode.')}</p>${toggle}</aside>`;
}

function previewBar(parts: readonly Part[], { t }: Language): string {
  const names = parts.map(({ remote, release }) => `${remote} ${release.release}`).join(', ');
  return `<aside class="shell-bar" aria-label="${t('Preview')}"><p>${escapeHtml(t('Previewing {names}', { names }))}</p><a href="${END_PREVIEW_PATH}">${t('End preview')}</a></aside>`;
}

function timeBar(instant: string, { t }: Language): string {
  // In figures, kept left to right, so that it reads the same in both languages.
  const time = `\u2066${instant.slice(0, 16).replace(/(\d+)-(\d+)-(\d+)T/, '$3/$2/$1 ')}\u2069`;
  const text = t('This is the shop at {time}, Dubai time. Your cart keeps today’s prices.', {
    time,
  });
  return `<aside class="shell-bar" aria-label="${t('Preview at another time')}"><p>${escapeHtml(text)}</p><a href="${END_PREVIEW_TIME_PATH}">${t('End preview')}</a></aside>`;
}

/**
 * The notices of test mode and of a preview. They are outside React, so a live shop ships no code
 * for them.
 */
export function noticeBars(given: BarParts, language: Language): string {
  const previews = given.parts.filter(({ isPreview }) => isPreview);
  return (
    (given.isSandbox ? sandboxBar(given, language) : '') +
    (previews.length > 0 ? previewBar(previews, language) : '') +
    (given.previewTime ? timeBar(given.previewTime, language) : '')
  );
}
