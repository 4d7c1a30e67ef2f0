// Refuses a style that names the left or the right, and so would not turn round on an Arabic page.
const PHYSICAL_NAME = /^(left|right)$|^(margin|padding|border|scroll)\w*(Left|Right)/;
const TAKES_A_SIDE = /^(textAlign|float|clear)$/;
const FOUR_SIDES = /^(margin|padding|inset|borderWidth|scrollPadding|scrollMargin)$/;

/** A shorthand's values, with each function and each expression as one. */
function valuesOf(node, sourceCode) {
  if (typeof node.value !== 'string' && node.type !== 'TemplateLiteral') return [];
  const text = sourceCode.getText(node).slice(1, -1);
  return text.replace(/\$\{[^}]*\}|\([^)]*\)+/g, (part) => part.replaceAll(' ', '')).split(' ');
}

function isPhysical(name, [first, second, third, fourth]) {
  if (PHYSICAL_NAME.test(name)) return true;
  if (TAKES_A_SIDE.test(name)) return first === 'left' || first === 'right';
  if (FOUR_SIDES.test(name)) return fourth !== undefined && second !== fourth;
  return name === 'borderRadius' && fourth !== undefined && (first !== second || third !== fourth);
}

export const logicalCss = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      physical:
        'This {{name}} is not the same from right to left. Use a logical property, such as paddingInline.',
    },
  },
  create: (context) => ({
    'ObjectExpression > Property[computed=false]'(node) {
      const name = node.key.name ?? '';
      // `scrollTo({ left })` is no style.
      if (/^scroll/.test(node.parent.parent.callee?.property?.name ?? '')) return;
      if (isPhysical(name, valuesOf(node.value, context.sourceCode)))
        context.report({ node, messageId: 'physical', data: { name } });
    },
  }),
};
