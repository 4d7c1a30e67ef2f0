import type { Command } from 'commander';

export interface JsonOption {
  readonly json?: boolean;
}

export function withJson(command: Command): Command {
  return command.option('--json', 'print one JSON value');
}

/** With `--json`, standard output is this one value and nothing else. */
export function print(options: JsonOption, value: unknown, text: string): void {
  console.log(options.json ? JSON.stringify(value) : text);
}

export function table(rows: readonly (readonly (string | number)[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => `${row[column]}`.length));
  return rows
    .map((row) => row.map((cell, column) => `${cell}`.padEnd(width(column))).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}
