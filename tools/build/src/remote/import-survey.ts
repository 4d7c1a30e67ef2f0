import { relative } from 'node:path';
import { SHARED_MODULES } from '@afiya/contracts/releases/shared-modules';
import webpack, { type Compilation, type Compiler, type Module, type NormalModule } from 'webpack';

const NAME = 'ImportSurvey';
const CHANNEL_MAKERS = new Set(['defineEvent', 'defineSlice', 'defineSlot', 'defineFrame']);

const shared: Record<string, { package: string; exports?: readonly string[] } | undefined> =
  SHARED_MODULES;

interface ImportNotes {
  sharedImports?: [source: string, name: string][];
  definesChannels?: boolean;
}

// Notes go in `buildInfo`, which webpack keeps when it reuses a module in a later build.
const notesOf = (module: Module): ImportNotes => module.buildInfo as ImportNotes;

export interface Survey {
  /** The names imported from each shared module. */
  readonly imports: Record<string, string[]>;
  /** The files that define channels, with the exports that the remote uses (`true` for all). */
  readonly channelFiles: Map<string, Set<string> | true>;
}

/** Learns from the code itself what a remote needs, so that no team keeps a list by hand. */
export class ImportSurvey {
  result: Survey = { imports: {}, channelFiles: new Map() };

  apply(compiler: Compiler): void {
    compiler.hooks.thisCompilation.tap(NAME, (compilation, { normalModuleFactory }) => {
      normalModuleFactory.hooks.parser.for('javascript/auto').tap(NAME, (parser) => {
        parser.hooks.importSpecifier.tap({ name: NAME, stage: -10 }, (_, source, name) => {
          const notes = notesOf(parser.state.module);
          if (CHANNEL_MAKERS.has(name ?? '')) notes.definesChannels = true;
          if (typeof source === 'string' && shared[source]) {
            (notes.sharedImports ??= []).push([source, name ?? '*']);
          }
        });
      });
      compilation.hooks.afterOptimizeDependencies.tap(NAME, () => {
        this.result = survey(compilation);
      });
    });
  }
}

function survey(compilation: Compilation): Survey {
  const imports: Record<string, string[]> = {};
  const channelFiles: Survey['channelFiles'] = new Map();

  for (const module of compilation.modules) {
    const { sharedImports = [], definesChannels } = notesOf(module);
    const used = compilation.moduleGraph.getUsedExports(module, undefined);
    if (used === false) continue;
    const { resource } = module as NormalModule;
    if (definesChannels) channelFiles.set(resource, used instanceof Set ? new Set(used) : true);

    for (const [source, name] of sharedImports) {
      const supplied = shared[source]?.exports;
      // A package often takes a whole module for one function, and its team cannot change that.
      if (supplied && ['*', 'default'].includes(name) && resource.includes('node_modules'))
        continue;
      if (supplied && !supplied.includes(name)) {
        const file = relative(compilation.compiler.context, resource);
        const problem = `${file} imports ${name} from ${source}, but the shell supplies only: ${supplied.join(', ')}.`;
        compilation.errors.push(new webpack.WebpackError(problem));
      }
      if (name !== '*') imports[source] = [...new Set([...(imports[source] ?? []), name])].sort();
    }
  }
  return { imports: Object.fromEntries(Object.entries(imports).sort()), channelFiles };
}
