// Containers that Module Federation 2's plugin built have no runtime of their own, and look for it
// here. A browser fetches this only for a page that has such a remote.
import * as core from '@module-federation/runtime-core';

Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: core });
