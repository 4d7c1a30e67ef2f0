import type { SHARED_MODULES, SharedModuleName } from '@afiya/contracts/releases/shared-modules';
import * as platform from '@afiya/platform';
import { css, keyframes } from '@emotion/react';
import styled from '@emotion/styled';
import * as React from 'react';
import { createPortal, flushSync, preload, unstable_batchedUpdates } from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import {
  Link,
  NavLink,
  redirect,
  useBlocker,
  useLocation,
  useNavigate,
  useNavigation,
  useNavigationType,
  useParams,
  useRevalidator,
  useSearchParams,
} from 'react-router';

type Supplied<Name extends SharedModuleName> = (typeof SHARED_MODULES)[Name] extends {
  exports: readonly (infer Export extends string)[];
}
  ? Record<Export, unknown>
  : object;

/** The type ties this to the contract's list, so the two cannot drift apart. */
export const sharedModules: { [Name in SharedModuleName]: Supplied<Name> } = {
  // Copied, since a bundler's namespace has a getter for each name, which every element would call.
  react: { ...React },
  'react/jsx-runtime': { ...jsxRuntime },
  'react-dom': { createPortal, flushSync, preload, unstable_batchedUpdates },
  'react-router': {
    Link,
    NavLink,
    redirect,
    useBlocker,
    useLocation,
    useNavigate,
    useNavigation,
    useNavigationType,
    useParams,
    useRevalidator,
    useSearchParams,
  },
  '@emotion/react': { css, keyframes },
  '@emotion/styled': { __esModule: true, default: styled },
  '@afiya/platform': platform,
};
