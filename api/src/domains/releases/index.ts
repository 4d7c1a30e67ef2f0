// The registry of the remotes' releases.
export { whyUnsupported } from './checks/missing-abilities';
export { lockRegistry } from './release-store';
export { watchLivePaths } from './live-paths';
export { serveReleases } from './releases';
export { brokenReleases } from './upgrade/broken-releases';
export { refuseBreakingUpgrade } from './upgrade/refuse-upgrade';
export { readServingReleases } from './upgrade/serving-releases';
