// Keeps what shoppers read in both languages: no text outside a message, and no message without Arabic.
import { readFileSync, statSync } from 'node:fs';
import { catalogFileOf, compileCatalog } from '../messages/catalog.js';

const MESSAGE_CALL = /^(t|msg|rich|fieldMessage)$/;
const TEXT_ATTRIBUTE =
  /^(alt|aria-label|caption|confirm|eyebrow|hint|keep|label|lead|legend|placeholder|subject|title)$/;
/** A capital and a small letter, perhaps with a word in capitals first, as in "VAT included". */
const SENTENCE_START = /^[.,:]? ?([A-Z]|[AI] |[A-Z]{2,} )\p{Ll}/u;
/** Names that start as a sentence does, such as keys and other systems' words. */
const NOT_A_SENTENCE = /^(Escape|Enter|Purchase|[A-Z][a-z]+[A-Z]\w*)$/;
const PASSES_TEXT_ON = /^(Conditional|Logical)Expression$/;

const catalogs = new Map();

function arabicIn(file) {
  const key = `${file} ${statSync(file).mtimeMs}`;
  if (!catalogs.has(key)) catalogs.set(key, compileCatalog(readFileSync(file, 'utf8'), file).ar);
  return catalogs.get(key);
}

const calleeName = ({ callee }) => callee?.name ?? callee?.property?.name ?? '';
const textOf = (node) => node.quasis?.map(({ value }) => value.cooked).join('0') ?? node.value;

/** Whether it is shown as it is, between tags or in an attribute that holds text. */
function isShown(node) {
  const { parent } = node;
  if (PASSES_TEXT_ON.test(parent.type)) return parent.test !== node && isShown(parent);
  if (parent.type === 'JSXAttribute') return TEXT_ATTRIBUTE.test(parent.name.name);
  if (parent.type !== 'JSXExpressionContainer') return false;
  return parent.parent.type !== 'JSXAttribute' || isShown(parent);
}

/** A message, a fault for the log, a type, a comparison or a name in structured data. */
function isNotForShoppers({ parent }) {
  return (
    MESSAGE_CALL.test(calleeName(parent)) ||
    (parent.type === 'NewExpression' && calleeName(parent).endsWith('Error')) ||
    /^(TSLiteralType|SwitchCase|ImportDeclaration)$/.test(parent.type) ||
    /^[!=]==$/.test(parent.operator) ||
    parent.left?.property?.name === 'displayName' ||
    (parent.type === 'Property' && /^(@type|summary)$/.test(parent.key.value ?? parent.key.name))
  );
}

export const noBareText = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      bare: 'Shoppers may read this. Put the whole sentence in t(…). See docs/team/languages.md.',
    },
  },
  create(context) {
    function check(node) {
      const text = textOf(node);
      if (typeof text !== 'string' || isNotForShoppers(node)) return;
      const isSentence = SENTENCE_START.test(text) && !NOT_A_SENTENCE.test(text);
      if (isSentence || (/[a-z]{2}/i.test(text) && isShown(node)))
        context.report({ node, messageId: 'bare' });
    }
    return {
      Literal: check,
      TemplateLiteral: check,
      JSXText(node) {
        if (/[a-z]{2}/i.test(node.value)) context.report({ node, messageId: 'bare' });
      },
    };
  },
};

export const noMissingTranslation = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { missing: '"{{message}}" has no Arabic. Run npm run messages, and fill it in.' },
  },
  create: (context) => ({
    CallExpression(node) {
      const [first] = node.arguments;
      if (!MESSAGE_CALL.test(calleeName(node)) || !first || first.expressions?.length) return;
      const message = textOf(first);
      if (typeof message !== 'string') return;
      const file = catalogFileOf(context.filename);
      if (!file || !Object.hasOwn(arabicIn(file), message))
        context.report({ node: first, messageId: 'missing', data: { message } });
    },
  }),
};
