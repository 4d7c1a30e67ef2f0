import { cleanHtml, plainText, type ProductInput } from '../../../../catalog';
import {
  filled,
  flagOf,
  readList,
  readName,
  splitList,
  stated,
  truncate,
} from '../../reading/cells';
import type { Findings, Remark } from '../../reading/findings';
import { BadRecord, quote } from '../../reading/problems';
import { MAX_PICTURES, MAX_SUMMARY_LENGTH, type RemotePicture } from '../import-format';
import { attributesOf, type WooRecord } from './woocommerce-columns';

const HIDDEN: Remark = [
  'Products that were hidden from the catalogue',
  'They are drafts, since the shop lists every live product',
];
const STARTS_WITH_BLOCK =
  /^<\/?(p|div|h\d|ul|ol|li|table|t[bhrd]\w*|blockquote|dl|hr|section|!--)\b/i;
/** What page builders leave in the text. */
const SHORTCODE =
  /\[\/?(vc_|et_pb_|ux_|fusion_|av_|woodmart_|caption|embed|gallery|video)[^[\]]*\]/g;

/** WordPress keeps text with bare line breaks, and makes paragraphs of it as it shows it. */
function asHtml(cell: string): string {
  return cell
    .replace(/\\\\n|(?:\r\n?|\n)?\\n|\r\n?/g, (found) => (found === '\\\\n' ? '\\n' : '\n'))
    .replace(SHORTCODE, '')
    .split(/\n[^\S\n]*\n/)
    .map((block) => block.trim())
    .map((block) =>
      STARTS_WITH_BLOCK.test(block)
        ? block
        : `<p>${block.replace(/(?<!>)\n|(?<=<\/(?:strong|b|em|span|a)>)\n/g, '<br>')}</p>`,
    )
    .join('');
}

function textsOf({ short, description }: WooRecord): Partial<ProductInput> {
  const shortText = stated(short, (cell) => plainText(asHtml(cell)));
  const isLong = (shortText?.length ?? 0) > MAX_SUMMARY_LENGTH;
  return {
    summary: stated(shortText, (text) => truncate(text, MAX_SUMMARY_LENGTH).trim()),
    // A short description that is the only one, or too long for a summary, must not be lost.
    descriptionHtml: stated(description, (cell) =>
      cleanHtml((short && isLong && short !== cell ? asHtml(short) : '') + asHtml(cell)),
    ),
    descriptionIfNone: description ? undefined : stated(short, (cell) => cleanHtml(asHtml(cell))),
  };
}

export function readPublished(cell: string): boolean {
  const flag = flagOf(cell);
  if (flag !== undefined) return flag;
  if (/^(-1(\.0)?|2|draft|private|pending)$/i.test(cell)) return false;
  if (/^publish(ed)?$/i.test(cell)) return true;
  throw new BadRecord(`Published is ${quote(cell)}: write 1 for live, or -1 for a draft`);
}

function statusOf(record: WooRecord, findings: Findings): ProductInput['status'] {
  const isPublished = filled(record.published, readPublished);
  if (isPublished === false) return 'draft';
  if (record.visibility?.toLowerCase() !== 'hidden') return isPublished && 'live';
  findings.remark(HIDDEN, record.number);
  return 'draft';
}

/** Nesting is left to the merchant, so a product joins each one on its paths, deepest first. */
function readPaths(cell: string, what: string): string[] {
  const paths = splitList(cell, ',').map((path) => path.split(/>|&gt;/).reverse());
  const levels = [...paths.map(([deepest = '']) => deepest), ...paths.flat()];
  const names = readList(levels.map((name) => name.replaceAll(',', '\\,')).join(' ,'), ',', what);
  return names.filter((name) => !/^uncategori[sz]ed$/i.test(name));
}

function brandOf(record: WooRecord): string | undefined {
  const attribute = attributesOf(record).find(({ name }) =>
    /^(pa_)?(brands?|manufacturer)$/i.test(name),
  );
  return readPaths(record.brands || attribute?.values || '', 'brand')[0];
}

export function readProduct(record: WooRecord, findings: Findings): Partial<ProductInput> {
  return {
    name: filled(record.name, (cell) => readName(cell, 'name') || undefined),
    brand: brandOf(record),
    categories: stated(record.categories, (cell) => readPaths(cell, 'category')),
    tags: stated(record.tags, (cell) => readList(cell, ',', 'tag')),
    ...textsOf(record),
    status: statusOf(record, findings),
  };
}

export function picturesOf({ images = '' }: WooRecord): RemotePicture[] {
  // An address may hold commas of its own, as those of resizing services do.
  return images
    .split(/(?<!\\),(?=\s|https?:|$)|\|/)
    .map((url) => ({ url: url.replaceAll('\\,', ',').trim(), alt: '' }))
    .filter(({ url }) => url)
    .slice(0, MAX_PICTURES);
}
