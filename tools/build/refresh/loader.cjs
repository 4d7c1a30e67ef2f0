// Wraps a module that swc has prepared for fast refresh. A module that exports only components
// accepts its own updates; a change to any other goes up to its importers.
module.exports = function refreshLoader(source, map) {
  const id = JSON.stringify(`${this.rootContext}:${this.resourcePath} `);
  // On the first line, so that the source map still fits.
  const before = `const $refresh$ = window.afiyaDev.runtime, $RefreshSig$ = $refresh$.createSignatureFunctionForTransform, $RefreshReg$ = (type, name) => $refresh$.register(type, ${id} + name);`;
  const after = `
queueMicrotask(() => {
  const exported = Object.entries(__webpack_module__.exports);
  if (exported.length === 0 || !exported.every(([name, value]) => /^[A-Z][a-z]/.test(name) && $refresh$.isLikelyComponentType(value))) return;
  for (const [name, value] of exported) $RefreshReg$(value, 'export ' + name);
  import.meta.webpackHot.accept();
});`;
  this.callback(null, before + source + after, map);
};
