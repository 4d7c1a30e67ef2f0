import type { Locale } from '@afiya/contracts/i18n/locale';
import { isStylesheet } from '@afiya/contracts/releases/file-types';
import { arabicCss, baseCss, color, gutter } from '@afiya/shared-ui';
import { PAGE_DATA_ID, ROOT_ID, STYLE_KEY } from '../../composition/page-data';
import type { Script } from '../../composition/release-snapshot';
import { MAIN_ID } from '../../layouts/main';
import type { Brand } from '../brand/brand';
import { htmlTag, LANGUAGES } from '../languages';
import type { SharedPart } from '../renderer/messages';
import { START_AFTER_FIRST_PAINT } from './after-first-paint';
import type { ShellAssets } from './assets';
import { browserCheck } from './browser-check';
import { cssForStyle, escapeHtml, escapeJson, jsonForScript } from './escape';
import { noticeBarCss } from './notice-bars';

export interface StartParts extends SharedPart {
  readonly assets: ShellAssets;
  readonly brand: Brand;
  readonly locale: Locale;
  /** The scripts and stylesheets of the page and its fills. */
  readonly preloads: readonly Script[];
  readonly bars: string;
}

/** It has no nonce, since many shoppers get it. The content policy must name what it holds. */
export interface DocumentStart {
  readonly html: string;
  readonly inlineScripts: readonly string[];
  readonly inlineStyles: readonly string[];
  readonly stylesheets: readonly string[];
}

export interface EndParts {
  readonly nonce: string;
  readonly dataEnd: string;
  /** Keys to remove from the browser's storage before any remote reads them. */
  readonly staleStorage: readonly string[];
  /** Set to show which team owns what. */
  readonly outlineScript?: string;
}

const skipLinkCss = `.shell-skip{position:fixed;z-index:100;top:8px;inset-inline-start:8px;padding:12px 20px;border-radius:99px;background:${color.green};color:${color.surface};translate:0 -80px}.shell-skip:focus{translate:none}@media print{.shell-skip{display:none}}`;

/** For a page that the platform's `Frame` shows without its owner's frame. */
const plainFrameCss = `.shell-frame{display:grid;grid-template-columns:minmax(0,1fr);gap:20px;width:100%;max-width:1120px;margin:0 auto;padding:40px ${gutter}}.shell-frame>h1{font-size:2rem}`;

/** Around a remote that is in another language than the page. */
const languageCss = 'div.shell-language{display:contents}';
const postingCss = 'form[inert] button{opacity:.5}';

/** A page whose content starts with a long run of controls marks a better place to skip to. */
const SKIP_TO_TARGET = `document.querySelector('.shell-skip').onclick=(click)=>{const target=document.querySelector('[data-skip-target]');if(target){click.preventDefault();target.focus()}}`;

const UP_TO_WEB_FOLDER = /^.*\/releases\/[^/]+\/[^/]+\/web\//;

function storageClearingScript(keys: readonly string[], nonce: string): string {
  if (keys.length === 0) return '';
  return `<script nonce="${nonce}">try{for(const key of ${jsonForScript(keys)}){localStorage.removeItem(key);sessionStorage.removeItem(key)}}catch{}</script>`;
}

export function documentStart({
  assets,
  brand,
  locale,
  markup,
  dataStart,
  preloads,
  bars,
}: StartParts): DocumentStart {
  const fetched = ({ integrity }: Script): string =>
    `${integrity ? `integrity="${escapeHtml(integrity)}" ` : ''}crossorigin`;
  const scripts = [
    `<script src="${assets.script.url}" ${fetched(assets.script)}></script>`,
    ...preloads
      .filter(({ url }) => !isStylesheet(url))
      .map(
        (script) =>
          `<link rel="preload" as="script" href="${escapeHtml(script.url)}" ${fetched(script)}>`,
      ),
  ];
  // By `data-href`, a remote's script sees that its stylesheet is here, and does not add it again.
  const stylesheets = preloads.filter(({ url }) => isStylesheet(url));
  const stylesheetTags = stylesheets.map(
    (sheet) =>
      `<link rel="stylesheet" href="${escapeHtml(sheet.url)}" data-href="${escapeHtml(sheet.url.replace(UP_TO_WEB_FOLDER, ''))}" ${fetched(sheet)}>`,
  );
  const shellCss =
    brand.fontCss +
    brand.colourCss +
    baseCss +
    skipLinkCss +
    plainFrameCss +
    postingCss +
    noticeBarCss +
    languageCss +
    (locale === 'ar' ? arabicCss : '');
  const language = LANGUAGES[locale];
  const check = browserCheck(language);
  const pageCss = cssForStyle(markup.css);

  const html = [
    `<!doctype html>${htmlTag(locale)}<head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    // Safari would make links of phone numbers, and the page would no longer hydrate.
    '<meta name="format-detection" content="telephone=no,date=no,address=no,email=no">',
    markup.head,
    brand.head,
    ...brand.firstFonts.map(
      (url) => `<link rel="preload" as="font" type="font/woff2" href="${url}" crossorigin>`,
    ),
    `<style>${shellCss}</style>`,
    // Without `data-s`, emotion would move it behind the stylesheets as soon as it loads.
    `<style data-s data-emotion="${[STYLE_KEY, ...markup.styleIds].join(' ')}">${pageCss}</style>`,
    ...stylesheetTags,
    `</head><body><a class="shell-skip" href="#${MAIN_ID}">${language.t('Skip to content')}</a>${bars}`,
    // Before the page, so that its warning shifts nothing.
    `<script>${check}</script>`,
    `<div id="${ROOT_ID}">${markup.body}</div>`,
    `<script>${SKIP_TO_TARGET}</script>`,
    `<template>${scripts.join('')}</template>`,
    `<script type="application/json" id="${PAGE_DATA_ID}">${escapeJson(dataStart)}`,
  ].join('');
  return {
    html,
    inlineScripts: [check, SKIP_TO_TARGET],
    inlineStyles: [shellCss, pageCss],
    stylesheets: stylesheets.map(({ url }) => url),
  };
}

/** All that is one shopper's own: their slices, and whatever carries their nonce. */
export function documentEnd({ nonce, dataEnd, staleStorage, outlineScript }: EndParts): string {
  return [
    `${escapeJson(dataEnd)}</script>`,
    `<script nonce="${nonce}">${START_AFTER_FIRST_PAINT}</script>`,
    storageClearingScript(staleStorage, nonce),
    outlineScript ? `<script defer nonce="${nonce}" src="${outlineScript}"></script>` : '',
    '</body></html>',
  ].join('');
}
