import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import { html, type Html } from '../html';
import type { Block, Message } from './mail-message';

// Mail programs drop style sheets, so the layout is tables with inline styles.
const SERIF = "font-family:Georgia,'Times New Roman',serif;font-weight:400";
const MUTED = 'color:#56625b;font-size:14px';
const BUTTON =
  'display:inline-block;padding:14px 28px;border-radius:999px;background:#174236;color:#ffffff;' +
  'font-weight:600;text-decoration:none';

function blockAsHtml(block: Block): Html {
  if (typeof block === 'string') {
    const lines = block.split('\n').map((line, index) => html`${index > 0 && html`<br />`}${line}`);
    return html`<p dir="auto" style="margin:0 0 16px">${lines}</p>`;
  }
  if ('button' in block) {
    return html`<p style="margin:24px 0">
      <a href="${block.url}" style="${BUTTON}">${block.button}</a>
    </p>`;
  }
  if ('title' in block) {
    return html`<h2 style="margin:24px 0 4px;font-size:18px;${SERIF}">${block.title}</h2>
      ${block.lines.map((line) => html`<div><bdi>${line}</bdi></div>`)}`;
  }
  const rows = block.rows.map(({ label, detail, value, strong }) => {
    const cell = `padding:10px 0;border-top:1px solid #e6e0d4;font-weight:${strong ? 700 : 400}`;
    return html`<tr>
      <td style="${cell}">
        <bdi>${label}</bdi>${detail && html`<div style="${MUTED};font-weight:400">${detail}</div>`}
      </td>
      <td align="right" valign="top" style="${cell};padding-left:16px;white-space:nowrap">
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
  { subject, heading, blocks }: Message,
  shop: EditableSettings,
): { html: string; text: string } {
  const contact = [shop.shop_email, shop.shop_phone].filter(Boolean).join(' · ');
  const footer = [shop.shop_name, shop.store_address, contact].filter(Boolean);
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${subject}</title>
      </head>
      <body
        style="margin:0;padding:24px 12px;background:#faf7f0;color:#1c2621;font:16px/1.55 Helvetica,Arial,sans-serif"
      >
        <table
          role="presentation"
          align="center"
          width="100%"
          cellpadding="0"
          cellspacing="0"
          style="max-width:560px;overflow-wrap:anywhere"
        >
          <tr>
            <td
              style="padding:22px 28px;border-radius:16px 16px 0 0;background:#174236;color:#faf7f0;font-size:26px;${SERIF}"
            >
              ${shop.shop_name}
            </td>
          </tr>
          <tr>
            <td style="padding:28px;border-radius:0 0 16px 16px;background:#ffffff">
              <h1 style="margin:0 0 16px;font-size:26px;line-height:1.25;${SERIF}">${heading}</h1>
              ${blocks.map(blockAsHtml)}
            </td>
          </tr>
          <tr>
            <td align="center" style="padding:20px;${MUTED}">
              ${footer.map((line) => html`<div>${line}</div>`)}
            </td>
          </tr>
        </table>
      </body>
    </html>`;
  const text = [heading, ...blocks.map(blockAsText), footer.join('\n')].join('\n\n');
  return { html: page.text, text };
}
