import type { Node, Program, VariableDeclaration } from 'acorn';
import { simple } from 'acorn-walk';
import type { Compilation, Compiler, Module, NormalModule } from 'webpack';

const NAME = 'EndpointSurvey';

/** A top-level constant that may be an endpoint, or hold some. */
interface Candidate {
  readonly name: string;
  /** Nothing in its own file refers to it, so it counts only if another file imports it. */
  readonly isOnlyExported: boolean;
}

// Notes go in `buildInfo`, which webpack keeps when it reuses a module in a later build.
const notesOf = (module: Module) => module.buildInfo as { endpointCandidates?: Candidate[] };

/** Finds `defineEndpoint({ path, response })`, and also `{ ...other, response }`. */
function describesAnAnswer(value: Node): boolean {
  let isFound = false;
  simple(value, {
    ObjectExpression({ properties }) {
      const keys = properties.map((one) =>
        one.type === 'Property' ? (one.key.type === 'Identifier' ? one.key.name : '') : '...',
      );
      isFound ||= keys.includes('response') && (keys.includes('path') || keys.includes('...'));
    },
  });
  return isFound;
}

function candidatesIn(program: Program): Candidate[] {
  const found = program.body.flatMap((statement) => {
    const isExported = statement.type === 'ExportNamedDeclaration';
    const declared = isExported ? statement.declaration : statement;
    const { declarations = [] } = (declared ?? {}) as Partial<VariableDeclaration>;
    return declarations.flatMap(({ id, init }) =>
      id.type === 'Identifier' && init && !init.type.includes('Function') && describesAnAnswer(init)
        ? { name: id.name, isExported }
        : [],
    );
  });
  const mentioned = new Set<string>();
  if (found.length > 0) simple(program, { Identifier: ({ name }) => void mentioned.add(name) });
  return found.map(({ name, isExported }) => ({
    name,
    isOnlyExported: isExported && !mentioned.has(name),
  }));
}

const isThirdParty = (file: string): boolean => /node_modules[\\/](?!.*@afiya[\\/])/.test(file);

/** Learns from the code itself which endpoints a remote can call. */
export class EndpointSurvey {
  /** The names of the constants that the remote uses, by file. */
  result = new Map<string, string[]>();

  apply(compiler: Compiler): void {
    compiler.hooks.thisCompilation.tap(NAME, (compilation, { normalModuleFactory }) => {
      for (const type of ['javascript/auto', 'javascript/esm'] as const) {
        normalModuleFactory.hooks.parser.for(type).tap(NAME, (parser) => {
          parser.hooks.program.tap(NAME, (program) => {
            const { module } = parser.state;
            if (!isThirdParty(module.resource))
              notesOf(module).endpointCandidates = candidatesIn(program as Program);
          });
        });
      }
      compilation.hooks.afterOptimizeDependencies.tap(NAME, () => {
        this.result = usedCandidates(compilation);
      });
    });
  }
}

function usedCandidates({ modules, moduleGraph }: Compilation): Map<string, string[]> {
  const byFile = new Map<string, string[]>();
  for (const module of modules) {
    const used = moduleGraph.getUsedExports(module, undefined);
    if (used === false) continue;
    const names = (notesOf(module).endpointCandidates ?? [])
      .filter(
        ({ name, isOnlyExported }) => !(isOnlyExported && used instanceof Set && !used.has(name)),
      )
      .map(({ name }) => name);
    if (names.length > 0) byFile.set((module as NormalModule).resource, names);
  }
  return byFile;
}
