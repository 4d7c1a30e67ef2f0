// Refuses a JavaScript or DOM member that one of the oldest supported browsers lacks. The type
// checker says whose member it is, and MDN's data says since when each browser has had it.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { api, javascript } = require('@mdn/browser-compat-data');
const FLOOR = require('../browser-floor.json');

const isAfter = (version, floor) => version.localeCompare(floor, 'en', { numeric: true }) > 0;

/** The first browser of the floor that lacks a feature. A part of it that works will do. */
function lackedBy(feature) {
  return Object.keys(FLOOR).find((browser) => {
    const support = feature?.__compat?.support[browser === 'ios' ? 'safari_ios' : browser];
    const hasIt = ({ version_added: added, flags, prefix }) =>
      added && !flags && !prefix && !isAfter(added.replace('≤', ''), FLOOR[browser]);
    return support && ![support].flat().some(hasIt);
  });
}

/** TypeScript's names for a built-in, such as `ReadonlyArray` and `ArrayConstructor`, as MDN's. */
function featureOf(typeName, member) {
  const name = typeName
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^IteratorObject$/, 'Iterator');
  const owner = javascript.builtins[name] ?? javascript.builtins.Intl[name] ?? api[name];
  return owner?.[member] ?? owner?.[`${member}_static`];
}

/** A test of whether it is there, or a call that is skipped when it is not. */
function isGuarded(node) {
  const { parent } = node;
  return (
    (parent.optional && (parent.callee ?? parent.object) === node) ||
    (parent.type === 'UnaryExpression' && ['typeof', '!'].includes(parent.operator)) ||
    (parent.type === 'ChainExpression' && isGuarded(parent)) ||
    parent.test === node
  );
}

export const browserFloor = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      tooNew: '{{name}} is missing in {{browser}} {{version}}. See docs/team/browsers.md.',
    },
  },
  create(context) {
    const { sourceCode } = context;
    const { program, getSymbolAtLocation, getTypeAtLocation } = sourceCode.parserServices;
    const checker = program.getTypeChecker();

    function check(node, name, features) {
      const browser = features.map(lackedBy).find(Boolean);
      if (!browser || isGuarded(node)) return;
      context.report({
        node,
        messageId: 'tooNew',
        data: { name, browser, version: FLOOR[browser] },
      });
    }

    function checkMember(node, object, property) {
      const declarations = getSymbolAtLocation(property)?.declarations ?? [];
      const builtIn = declarations.filter((each) =>
        program.isSourceFileDefaultLibrary(each.getSourceFile()),
      );
      if (builtIn.length === 0) return;
      // A mixin's member is listed under the class that has it, and a static one under its global.
      const type = checker.getNonNullableType(getTypeAtLocation(object));
      const owners = [
        ...builtIn.map(({ parent }) => parent.name?.text ?? parent.parent?.name?.text),
        type.getSymbol()?.name,
        type.getProperty('nodeType') && 'Element',
        type.getProperty('tabIndex') && 'HTMLElement',
      ];
      const features = owners.filter(Boolean).map((owner) => featureOf(owner, property.name));
      check(node, property.name, features);
    }

    return {
      'MemberExpression[computed=false]': (node) => checkMember(node, node.object, node.property),
      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        const globals = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of globals) {
          const { name } = identifier;
          if (isValueReference)
            check(identifier, name, [javascript.builtins[name], api[name], api.Window[name]]);
        }
      },
    };
  },
};
