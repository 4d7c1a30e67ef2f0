/** The versions of the shared packages in this shell, by name. The build supplies it. */
declare const SHARED_VERSIONS: Record<string, string>;

declare module '*.woff2' {
  const url: string;
  export default url;
}
