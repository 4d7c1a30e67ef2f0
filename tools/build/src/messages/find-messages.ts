import type { CallExpression, Node } from 'acorn';
import { simple } from 'acorn-walk';

/** Compilers rename a `t` that shadows another to `t2`. */
const CALLS = /^(t|msg|rich|fieldMessage)\d*$/;

export interface MessageCall {
  readonly message: string;
  readonly call: CallExpression;
}

/** Each call such as `t('…')` or `context.t('…')` whose message is a literal. */
export function findMessages(program: Node): MessageCall[] {
  const found: MessageCall[] = [];
  simple(program, {
    CallExpression(call) {
      const {
        callee,
        arguments: [first],
      } = call;
      const name = callee.type === 'MemberExpression' ? callee.property : callee;
      if (name.type !== 'Identifier' || !CALLS.test(name.name)) return;
      const isPlainTemplate = first?.type === 'TemplateLiteral' && first.expressions.length === 0;
      const literal = first?.type === 'Literal' ? first.value : undefined;
      const message = isPlainTemplate ? first.quasis[0]?.value.cooked : literal;
      if (typeof message === 'string' && message) found.push({ message, call });
    },
  });
  return found;
}
