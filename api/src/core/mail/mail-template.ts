import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { isolate } from '@afiya/contracts/i18n/format-message';
import { directionOf, type Locale } from '@afiya/contracts/i18n/locale';
import { deriveTheme, type Theme } from '@afiya/contracts/shell/theme';
import { html, type Html } from '../html';
import { shopIn } from '../language/shop-in-language';
import type { Block, Message } from './mail-message';

// Mail programs drop style sheets, so the layout is tables with inline styles.
const ARABIC = "'Segoe UI','Geeza Pro','Noto Sans Arabic',Tahoma,sans-serif";
const LOOKS = {
  en: {
    body: '16px/1.55 Helvetica,Arial,sans-serif',
    heading: "font-family:Georgia,'Times New Roman',serif;font-weight:400",
    title: 'font-size:26px;line-height:1.25',
    start: 'left',
    end: 'right',
  },
  ar: {
    body: `16px/1.8 ${ARABIC}`,
    heading: `font-family:${ARABIC};font-weight:600`,
    title: 'font-size:24px;line-height:1.5',
    start: 'right',
    end: 'left',
  },
};
type Look = (typeof LOOKS)[Locale];

const muted = (theme: Theme) => `color:${theme.muted};font-size:14px`;
const button = (theme: Theme) =>
  `display:inline-block;padding:14px 28px;border-radius:999px;background:${theme.green};` +
  'color:#ffffff;font-weight:600;text-decoration:none';

/** Mail programs load no fonts, so a pairing decides only whether headings have serifs. */
function lookOf(locale: Locale, { theme_fonts: fonts }: EditableSettings): Look {
  const isPlain = locale === 'en' && (fonts === 'modern' || fonts === 'rounded');
  return isPlain
    ? { ...LOOKS.en, heading: 'font-family:Helvetica,Arial,sans-serif;font-weight:600' }
    : LOOKS[locale];
}

/** A logo stands on white, as in the shop. It is a PNG, since some mail programs show no WebP. */
function masthead(shop: EditableSettings, theme: Theme, look: Look, origin: string): Html {
  const cell = `padding:22px 28px;border-radius:16px 16px 0 0;font-size:26px;${look.heading}`;
  if (!shop.logo_url)
    return html`<td style="${cell};background:${theme.green};color:${theme.ground}">
      ${shop.shop_name}
    </td>`;
  return html`<td
    style="${cell};background:#ffffff;border-bottom:4px solid ${theme.saffron};color:${theme.green}"
  >
    <img
      src="${origin}${shop.logo_url}?w=480&amp;format=png"
      alt="${shop.shop_name}"
      height="48"
      style="display:block;height:auto;max-height:48px;max-width:240px"
    />
  </td>`;
}

/** A block keeps a reference or a phone number on one line. A name may wrap. */
function isolated(text: string): Html {
  return /^(\S+|[+\d ]+)$/.test(text)
    ? html`<span dir="auto" style="display:inline-block">${text}</span>`
    : html`<span dir="auto">${text}</span>`;
}

/** Some mail programs draw the isolating characters as boxes. */
function withIsolates(text: string): Html {
  const parts = text.split(/\u2068([^\u2068\u2069]*)\u2069/);
  return html`${parts.map((part, at) => (at % 2 ? isolated(part) : part))}`;
}

function blockAsHtml(
  block: Block,
  locale: Locale,
  theme: Theme,
  { heading, start, end }: Look,
): Html {
  if (typeof block === 'string') {
    const lines = block
      .split('\n')
      .map((line, index) => html`${index > 0 && html`<br />`}${withIsolates(line)}`);
    return html`<p dir="${locale === 'ar' ? 'rtl' : 'auto'}" style="margin:0 0 16px">${lines}</p>`;
  }
  if ('button' in block) {
    return html`<p style="margin:24px 0">
      <a href="${block.url}" style="${button(theme)}">${block.button}</a>
    </p>`;
  }
  if ('title' in block) {
    return html`<h2 style="margin:24px 0 4px;font-size:18px;${heading}">${block.title}</h2>
      ${block.lines.map((line) => html`<div><bdi>${withIsolates(line)}</bdi></div>`)}`;
  }
  const rows = block.rows.map(({ label, detail, value, strong }) => {
    const cell = `padding:10px 0;border-top:1px solid ${theme.line};font-weight:${strong ? 700 : 400}`;
    return html`<tr>
      <td style="${cell}">
        <bdi>${withIsolates(label)}</bdi
        >${detail && html`<div style="${muted(theme)};font-weight:400">${withIsolates(detail)}</div>`}
      </td>
      <td align="${end}" valign="top" style="${cell};padding-${start}:16px;white-space:nowrap">
        ${value}
      </td>
    </tr>`;
  });
  return html`<table width="100%" cellpadding="0" cellspacing="0" style="font-size:inherit">
    ${rows}
  </table>`;
}

function blockAsText(block: Block): string {
  if (typeof block === 'string') return block;
  if ('button' in block) return `${block.button}: ${block.url}`;
  if ('title' in block) return [block.title, ...block.lines].join('\n');
  return block.rows
    .map(({ label, detail, value }) => `${label}${detail ? ` (${detail})` : ''}: ${value}`)
    .join('\n');
}

/** The same message twice: in the shop's colours, and as plain text. */
export function renderMessage(
  { subject, heading, blocks, unsubscribe, locale = 'en' }: Message,
  settings: EditableSettings,
  origin: string,
): { html: string; text: string } {
  const shop = shopIn(locale, settings);
  const look = lookOf(locale, shop);
  const theme = deriveTheme(shop);
  const dir = directionOf(locale);
  const contact = [shop.shop_email, shop.shop_phone]
    .filter(Boolean)
    .map((each) => isolate(locale, each))
    .join(' · ');
  const footer = [shop.shop_name, shop.store_address, contact].filter(Boolean);
  const page = html`<!doctype html>
    <html lang="${locale}" dir="${dir}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body
        style="margin:0;padding:24px 12px;background:${theme.ground};color:${theme.ink};font:${look.body}"
      >
        <table
          role="presentation"
          dir="${dir}"
          align="center"
          width="100%"
          cellpadding="0"
          cellspacing="0"
          style="max-width:560px;overflow-wrap:anywhere"
        >
          <tr>
            ${masthead(shop, theme, look, origin)}
          </tr>
          <tr>
            <td style="padding:28px;border-radius:0 0 16px 16px;background:#ffffff">
              <h1 style="margin:0 0 16px;${look.title};${look.heading}">
                ${withIsolates(heading)}
              </h1>
              ${blocks.map((block) => blockAsHtml(block, locale, theme, look))}
            </td>
          </tr>
          <tr>
            <td align="center" style="padding:20px;${muted(theme)}">
              ${footer.map((line) => html`<div>${withIsolates(line)}</div>`)}
              ${unsubscribe && html`<p style="margin:12px 0 0"><a href="${unsubscribe.page}" style="color:inherit">${unsubscribe.label}</a></p>`}
            </td>
          </tr>
        </table>
      </body>
    </html>`;
  const wayOut = unsubscribe ? [`${unsubscribe.label}: ${unsubscribe.page}`] : [];
  const text = [heading, ...blocks.map(blockAsText), footer.join('\n'), ...wayOut].join('\n\n');
  return { html: page.text, text };
}
