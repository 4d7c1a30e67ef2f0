// A stock build is published behind a small container of ours, so shells and browsers treat it as any
// other release. On the server that container renders only the space kept for each component.

export interface AdapterSettings {
  /** The stock container: its file, its hash, and its global unless it is an ES module. */
  readonly entry: { readonly file: string; readonly integrity: string; readonly global?: string };
  /** The globals through which its chunks reach its runtime, such as `webpackChunkquiz`. */
  readonly chunkGlobals: readonly string[];
  /** By the name that the release's description gives it. `height` is a CSS length. */
  readonly modules: Record<string, { exposed: string; height: string; title?: string }>;
}

/** As long as the shell gives any remote's script. */
const DEADLINE_MS = 15_000;

const ADAPTER = `(({ entry, chunkGlobals, modules }, base) => {
  let scope, supplied, container;

  function adaptNewElements() {
    const { nonce } = document.querySelector('script[nonce]');
    const create = document.createElement;
    document.createElement = function (...details) {
      const element = create.apply(this, details);
      // The page's policy admits only styles with its nonce, which a stock build knows nothing of.
      if (/^(style|link)$/.test(element.localName)) element.nonce = nonce;
      // By this mark, a build of the same name would take the script for its own chunk of that number.
      if (element.localName === 'script') {
        const set = element.setAttribute.bind(element);
        element.setAttribute = (name, value) => /^data-(web|rs)pack$/.test(name) ? undefined : set(name, value);
      }
      return element;
    };
  }

  // Builds of the same name would run each other's chunks. So this release's scripts get a value of their own.
  function keepPrivate(name) {
    let own, others = self[name];
    const { get = () => others, set = (value) => (others = value) } = Object.getOwnPropertyDescriptor(self, name) ?? {};
    const isOwn = () => document.currentScript?.src.startsWith(new URL('.', base).href);
    Object.defineProperty(self, name, {
      configurable: true,
      get: () => (isOwn() ? own : get()),
      set: (value) => (isOwn() ? (own = value) : set(value)),
    });
  }

  function fetchContainer() {
    const src = new URL(entry.file, base).href;
    if (!entry.global) return import(src);
    return new Promise((resolve, reject) => {
      const script = document.createElement('script');
      Object.assign(script, { src, integrity: entry.integrity, crossOrigin: 'anonymous' });
      script.onload = () => resolve(self[entry.global]);
      script.onerror = () => reject(new Error(src + ' did not load'));
      document.head.append(script);
    });
  }

  async function openContainer() {
    adaptNewElements();
    chunkGlobals.forEach(keepPrivate);
    const opened = await fetchContainer();
    // The shell has only a part of emotion, so the remote uses its own copy.
    const offered = Object.entries(scope).filter(([name]) => !name.startsWith('@emotion/'));
    await opened.init(Object.fromEntries(offered), []);
    return opened;
  }

  async function fetchComponent(exposed) {
    const module = (await (await (container ??= openContainer())).get(exposed))();
    if (!module.default) throw new Error(exposed + ' has no default export');
    return module;
  }

  function adapt({ exposed, height, title }) {
    const { createElement: h, lazy, Suspense, useSyncExternalStore } = supplied.react;
    const Space = supplied['@emotion/styled'].default('div')({ minHeight: height });
    const Component = lazy(() => new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(exposed + ' did not arrive')), ${DEADLINE_MS});
      fetchComponent(exposed).then(resolve, reject);
    }));
    const subscribe = () => () => {};

    function Fill(props) {
      const space = h(Space, { 'aria-hidden': true });
      const isHydrated = useSyncExternalStore(subscribe, () => true, () => false);
      return isHydrated ? h(Suspense, { fallback: space }, h(Component, props)) : space;
    }
    function Page() {
      const params = supplied['react-router'].useParams();
      return h(Space, null, h(supplied['@afiya/platform'].PageTitle, null, title), h(Fill, { params }));
    }
    return { Page, Fill };
  }

  return {
    init(given) {
      scope = given;
      const libraries = Object.entries(scope).map(([name, versions]) => [name, Object.values(versions)[0].lib()]);
      supplied = Object.fromEntries(libraries);
    },
    get: async (name) => () => adapt(modules[name]),
  };
})`;

export function webAdapter(global: string, settings: AdapterSettings): string {
  return `self.${global} = ${ADAPTER}(${JSON.stringify(settings)}, document.currentScript.src);\n`;
}

export function serverAdapter(settings: AdapterSettings): string {
  return `module.exports = ${ADAPTER}(${JSON.stringify(settings)});\n`;
}
