export interface Script {
  readonly url: string;
  readonly integrity?: string;
}

/** The shell's own built files. */
export interface ShellAssets {
  readonly folder: string;
  readonly script: Script;
  readonly fontCss: string;
  readonly firstFonts: readonly string[];
}
