/**
 * What the shell supplies at run time, and no remote bundles. Where exports are listed, only those
 * are supplied, which keeps the rest out of every first load. A list is only ever added to.
 */
export const SHARED_MODULES = {
  react: { package: 'react' },
  'react/jsx-runtime': { package: 'react' },
  'react-dom': {
    package: 'react-dom',
    exports: ['createPortal', 'flushSync', 'preload', 'unstable_batchedUpdates'],
  },
  'react-router': {
    package: 'react-router',
    exports: [
      'Link',
      'NavLink',
      'redirect',
      'useBlocker',
      'useLocation',
      'useNavigate',
      'useNavigation',
      'useNavigationType',
      'useParams',
      'useRevalidator',
      'useSearchParams',
    ],
  },
  '@emotion/react': { package: '@emotion/react', exports: ['css', 'keyframes'] },
  '@emotion/styled': { package: '@emotion/styled' },
  '@afiya/platform': { package: '@afiya/platform' },
} as const satisfies Record<string, { package: string; exports?: readonly string[] }>;

export type SharedModuleName = keyof typeof SHARED_MODULES;

/** Remotes run on the shell's copy of this, so it is required like a shared module. */
export const FEDERATION_PACKAGE = '@module-federation/runtime-core';
