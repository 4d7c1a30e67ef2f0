import type { Program } from 'acorn';
import webpack, { type Compiler, type Module, type NormalModule } from 'webpack';
import { compileMessage, hasChoices } from '../../messages/catalog.js';
import { findMessages, type MessageCall } from './find-messages';

const NAME = 'MessageSurvey';
const OURS = /^@afiya\//;

// Notes go in `buildInfo`, which webpack keeps when it reuses a module in a later build.
const notesOf = (module: Module) => (module.buildInfo ?? {}) as { messages?: string[] };

/** Another library's `t` is none of our business. */
function usesOurMessages(module: NormalModule, { body }: Program): boolean {
  const { name } = (module.resourceResolveData?.descriptionFileData ?? {}) as { name?: string };
  return body.some(
    (statement) =>
      statement.type === 'ImportDeclaration' &&
      (OURS.test(name ?? '') || OURS.test(String(statement.source.value))) &&
      statement.specifiers.some(({ local }) => /^(t|msg|rich|fieldMessage)$/.test(local.name)),
  );
}

/** Hands the call its compiled English, so that no browser needs an ICU parser. */
function addEnglish(module: NormalModule, { message, call }: MessageCall): void {
  try {
    const { end } = call.arguments.at(-1) ?? call;
    const added = `${call.arguments.length > 1 ? '' : ', {}'}, ${JSON.stringify(compileMessage(message))}`;
    module.addPresentationalDependency(new webpack.dependencies.ConstDependency(added, end));
  } catch (error) {
    module.addError(new webpack.WebpackError(`Message "${message}": ${(error as Error).message}`));
  }
}

/** Notes which messages each module has. */
export function surveyMessages(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap(NAME, (_, { normalModuleFactory }) =>
    normalModuleFactory.hooks.parser.for('javascript/auto').tap(NAME, (parser) =>
      parser.hooks.program.tap(NAME, (program) => {
        const { module } = parser.state;
        if (!usesOurMessages(module, program as Program)) return;
        const calls = findMessages(program as Program);
        notesOf(module).messages = calls.map(({ message }) => message);
        for (const call of calls) if (hasChoices(call.message)) addEnglish(module, call);
      }),
    ),
  );
}

/** The messages of some modules, each with the file that it is in. */
export function messagesIn(modules: Iterable<Module>): [message: string, file: string][] {
  return [...modules].flatMap((module) => {
    const { modules: merged } = module as { modules?: Module[] };
    if (merged) return messagesIn(merged);
    const { resource } = module as NormalModule;
    return (notesOf(module).messages ?? []).map((message): [string, string] => [message, resource]);
  });
}
