/** The versions of the shared packages in this shell, by name. The build supplies it. */
declare const SHARED_VERSIONS: Record<string, string>;

/** Where the script that reports web vitals is. The build supplies it. */
declare const VITALS_URL: string;

/** The same for the script that switches languages, and for the federation runtime. */
declare const FEDERATION_URL: string;
declare const LANGUAGE_URL: string;

declare module '*.woff2' {
  const url: string;
  export default url;
}
