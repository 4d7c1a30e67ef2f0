// The registry of the remotes' releases.
export { serveReleases } from './releases';
