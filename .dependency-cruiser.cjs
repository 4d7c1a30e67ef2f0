// The import rules of docs/architecture.md. They match by pattern, so a new remote, feature or API
// folder is guarded from its first commit.
const OURS = '^(api|contracts|e2e|mfe-[^/]+|platform|shared-ui|shell|tools/[^/]+)/';
const FOUNDATIONS = ['platform', 'contracts', 'shared-ui'];
const TEST = '\\.test\\.tsx?$';

/** `from` may import its own files (the first group of its pattern) and the packages named. */
const mayImport = (name, from, allowed) => ({
  name,
  severity: 'error',
  from: { path: `^(${from})/` },
  to: { path: OURS, pathNot: ['^$1/', ...allowed.map((folder) => `^${folder}/`)] },
});

/** A remote's layers from the top down. Its manifest and preload stand above them all. */
const LAYERS = ['pages|fills|actions', 'features', 'entities', 'shared'];
const REMOTE_ENTRY = '(manifest|preload)\\.ts$';

const layerRules = LAYERS.map((layer, depth) => ({
  name: 'layers-go-downward',
  severity: 'error',
  from: { path: `^(mfe-[^/]+)/src/(?:${layer})/`, pathNot: TEST },
  to: {
    path: [
      `^$1/src/${REMOTE_ENTRY}`,
      ...LAYERS.slice(0, depth).map((above) => `^$1/src/(?:${above})/`),
    ],
  },
}));

/** The API's domains from the bottom up. `releases` needs none of them, and none needs it. */
const DOMAINS = ['catalog', 'ordering', 'customers', 'payments', 'merchant', 'integrations'];
const TABLES = '-tables\\.ts$';
const TEST_CODE = [TEST, '/testing/'];

const apiRules = [
  {
    name: 'api-keeps-the-layout',
    severity: 'error',
    from: { path: '^$' },
    module: {
      path: '^api/src/[^/]+/',
      pathNot: `^api/src/(core|locales|sandbox|testing|domains/(${[...DOMAINS, 'releases'].join('|')}))/`,
      numberOfDependentsLessThan: 1,
    },
  },
  {
    name: 'core-knows-no-domain',
    severity: 'error',
    from: { path: '^api/src/core/', pathNot: TEST_CODE },
    to: { path: '^api/src/domains/' },
  },
  ...[...DOMAINS, 'releases'].map((domain) => ({
    name: 'domains-go-downward',
    severity: 'error',
    from: { path: `^api/src/domains/${domain}/`, pathNot: TEST_CODE },
    to: {
      path: '^api/src/domains/',
      pathNot: [
        TABLES,
        ...[...DOMAINS.slice(0, DOMAINS.indexOf(domain) + 1), domain].map(
          (name) => `^api/src/domains/${name}/`,
        ),
      ],
    },
  })),
  {
    name: 'domains-by-their-index',
    severity: 'error',
    from: { path: '^api/src/(domains/[^/]+|sandbox|[^/]+$)', pathNot: TEST_CODE },
    to: {
      path: '^api/src/domains/',
      pathNot: ['^api/src/$1/', '^api/src/domains/[^/]+/index\\.ts$', TABLES],
    },
  },
  {
    name: 'tables-stay-in-their-domain',
    comment: 'Only a schema file may name a table of another domain, for a foreign key.',
    severity: 'error',
    from: { path: '^api/src/(domains/[^/]+|[^/]+)', pathNot: [...TEST_CODE, TABLES] },
    to: { path: `^api/src/.*${TABLES}`, pathNot: '^api/src/$1/' },
  },
  {
    name: 'tables-are-not-exported',
    severity: 'error',
    from: { path: '^api/src/domains/[^/]+/index\\.ts$' },
    to: { path: TABLES, dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'providers-by-the-registry',
    severity: 'error',
    from: {
      path: '^api/src/',
      pathNot: [...TEST_CODE, '^api/src/domains/payments/providers/(registry\\.ts$|[^/]+/)'],
    },
    to: { path: '^api/src/domains/payments/providers/[^/]+/' },
  },
  {
    name: 'sandbox-loads-on-demand',
    severity: 'error',
    from: { path: '^api/src/', pathNot: [...TEST_CODE, '^api/src/sandbox/'] },
    to: { path: '^api/src/sandbox/', dependencyTypesNot: ['dynamic-import', 'type-only'] },
  },
];

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-unresolved', severity: 'error', from: {}, to: { couldNotResolve: true } },
    mayImport('front-ends-stand-apart', 'mfe-[^/]+', FOUNDATIONS),
    mayImport('examples-use-the-kit', 'examples/[^/]+', [...FOUNDATIONS, 'tools/build']),
    mayImport('shell-names-no-remote', 'shell', [...FOUNDATIONS, 'tools/serving']),
    mayImport('foundations-import-nothing', 'contracts', []),
    mayImport('foundations-import-nothing', 'shared-ui', ['contracts/src/i18n']),
    mayImport('only-contracts', 'platform|e2e', ['contracts']),
    mayImport('tools-import-no-product', 'tools/[^/]+', ['contracts', 'tools/serving']),
    mayImport('api-imports-no-front-end', 'api', ['contracts', 'tools/serving']),
    ...layerRules,
    {
      name: 'remotes-keep-the-layout',
      comment: 'Every file of a remote is in a layer, and each feature and entity is a folder.',
      severity: 'error',
      // A rule about files must count their importers. This counts none, so it matches each file.
      from: { path: '^$' },
      module: {
        path: '^mfe-[^/]+/src/',
        pathNot: [
          `^[^/]+/src/${REMOTE_ENTRY}`,
          '^[^/]+/src/(pages|fills|actions|shared|locales|testing)/',
          '^[^/]+/src/(features|entities)/[^/]+/',
        ],
        numberOfDependentsLessThan: 1,
      },
    },
    {
      name: 'entities-form-no-cycles',
      severity: 'error',
      scope: 'folder',
      from: { path: '^mfe-[^/]+/src/entities/[^/]+$' },
      to: { path: '/src/entities/', circular: true },
    },
    {
      name: 'shared-knows-no-domain',
      comment: "The pictures' contract only builds addresses, so it counts as common.",
      severity: 'error',
      from: { path: '^mfe-[^/]+/src/shared/', pathNot: TEST },
      to: {
        path: '^contracts/',
        pathNot: '^contracts/src/(common/|i18n/|shell/|catalog/pictures\\.ts$)',
      },
    },
    {
      name: 'features-stand-apart',
      severity: 'error',
      from: { path: '^(mfe-[^/]+)/src/features/([^/]+)/' },
      to: { path: '^$1/src/features/', pathNot: '^$1/src/features/$2/' },
    },
    {
      name: 'remotes-get-their-host',
      comment:
        'Only the shell builds a host. A remote that bundled this would have a second store.',
      severity: 'error',
      from: { path: '^mfe-', pathNot: [TEST, '/testing/'] },
      to: { path: '^platform/', pathNot: '^platform/src/index\\.ts$' },
    },
    ...apiRules,
    {
      name: 'server-code-stays-on-the-server',
      severity: 'error',
      from: { path: '^shell/src/', pathNot: '^shell/src/server/' },
      to: { path: ['^shell/src/server/', '^tools/serving/'] },
    },
    {
      name: 'no-tests-in-the-product',
      severity: 'error',
      from: { path: '/src/', pathNot: [TEST, '/testing/'] },
      to: { path: [TEST, '^(?!node_modules).*/testing/'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: {
      path: [
        '^(?!node_modules)[^/]+/dist/',
        '^tools/[^/]+/dist/',
        '(^|/)\\.(turbo|results|data)/',
        '^tools/cli/bin/',
        '^e2e/fixtures/[^/]+-remote/',
      ],
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
      extensions: ['.ts', '.tsx', '.js', '.cjs'],
    },
  },
};
