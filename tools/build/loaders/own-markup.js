// Refuses a CSS module with a selector that could match outside the elements that have its classes.
// The usual "pure" check is not enough: it passes `body:has(.mine)` and `.mine ~ footer`.
import { parse } from 'postcss';
import selectorParser from 'postcss-selector-parser';

/** How sure it is that what a selector has matched so far is the module's own. */
const [ANYWHERE, OWN, INSIDE_OWN] = [0, 1, 2];

function placeOf(selector, start, parent) {
  let place = start;
  let isGlobal = false;
  for (const { type, value, nodes = [] } of selector.nodes) {
    let found = ANYWHERE;
    if (type === 'combinator') {
      const goesInward = !['+', '~'].includes(value);
      place = place >= (goesInward ? OWN : INSIDE_OWN) ? INSIDE_OWN : ANYWHERE;
    } else if (type === 'class' || type === 'id') found = isGlobal ? ANYWHERE : OWN;
    else if (type === 'nesting') found = parent;
    else if (type === 'pseudo' && nodes.length === 0) {
      if (value === ':global' || value === ':local') isGlobal = value === ':global';
    } else if (type === 'pseudo' && [':is', ':where', ':local'].includes(value)) {
      const isStillGlobal = isGlobal && value !== ':local';
      if (!isStillGlobal) found = Math.min(...nodes.map((each) => placeOf(each, ANYWHERE, parent)));
    }
    place = Math.max(place, found);
  }
  return place;
}

/** A nested selector that does not name its parent continues from it. */
function withParent(selector) {
  const { first } = selectorParser().astSync(selector);
  let namesParent = false;
  first.walkNesting(() => void (namesParent = true));
  return namesParent && first.first.type !== 'combinator' ? selector : `& ${selector}`;
}

function check(container, parent) {
  for (const node of container.nodes ?? []) {
    if (node.type === 'atrule' && !node.name.endsWith('keyframes')) check(node, parent);
    if (node.type !== 'rule' || /^:(export|import)\b/.test(node.selector)) continue;
    const places = node.selectors.map((selector) => {
      const whole = parent === undefined ? selector : withParent(selector);
      const place = placeOf(selectorParser().astSync(whole).first, ANYWHERE, parent ?? ANYWHERE);
      // A rule that only holds others, such as `:global(.dark) { .mine {…} }`, styles nothing itself.
      const isWrapper =
        node.nodes.every(({ type }) => type === 'rule') && !/:global(?!\()/.test(selector);
      if (place > ANYWHERE || isWrapper) return place;
      throw node.error(
        `"${selector}" could style another team's markup. In a CSS module, select an element that has one of the module's classes, or is inside one.`,
      );
    });
    check(node, Math.min(...places));
  }
}

export default function ownMarkupLoader(css) {
  try {
    check(parse(css));
  } catch (error) {
    if (error.name !== 'CssSyntaxError') throw error;
    throw Object.assign(new Error(`Line ${error.line}: ${error.reason}`), {
      hideStack: true,
      stack: '',
    });
  }
  return css;
}
