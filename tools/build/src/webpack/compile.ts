import webpack, { type Configuration, type Stats } from 'webpack';

/** Warnings count as errors: a missing export is only a warning to webpack, but breaks a page. */
export function problemsOf(stats: Stats): string | undefined {
  return stats.hasErrors() || stats.hasWarnings() ? stats.toString('errors-warnings') : undefined;
}

export function compile(config: Configuration): Promise<Stats> {
  return new Promise((resolve, reject) => {
    webpack(config, (error, stats) => {
      if (!stats) return reject(error);
      const problems = problemsOf(stats);
      return problems ? reject(new Error(problems)) : resolve(stats);
    });
  });
}
