import type { Core } from '../../core/core';
import type { ShopSettings } from '../../core/shop-settings';
import { serveChannelListing } from './channel-listing';
import { serveDeployTokens } from './deploy-tokens';
import { serveKit } from './kit/kit-routes';
import { serveLiveReleases } from './kit/live-releases';
import { serveBrowserErrors } from './monitoring/browser-errors';
import { watchServing } from './monitoring/serving-now';
import { serveWebVitals } from './monitoring/web-vitals';
import { servePreviews } from './preview-routes';
import { servePruning } from './publishing/prune-releases';
import { servePublishing } from './publishing/publish';
import { serveReleaseFiles } from './publishing/release-files';
import { serveRegistry } from './registry-routes';
import { serveHistory } from './release-history';
import { installBundledReleases } from './rollout/bundled-releases';
import { serveCanaryCounts } from './rollout/canary-counts';
import { servePromotion } from './rollout/promote';
import { serveRollback } from './rollout/roll-back';
import { serveHangs } from './rollout/withdraw-hung';
import { serveServingReleases } from './upgrade/serving-releases';

/** The registry of the remotes' releases: their files, which are live, and who decided so. */
export function serveReleases(core: Core, { settings }: { settings: ShopSettings }): void {
  serveKit(core);
  serveLiveReleases(core);
  serveDeployTokens(core);
  servePublishing(core);
  serveReleaseFiles(core);
  servePreviews(core);
  servePromotion(core, settings);
  serveRollback(core, settings);
  serveCanaryCounts(core);
  serveHangs(core);
  servePruning(core);
  serveRegistry(core);
  serveHistory(core);
  serveChannelListing(core);
  serveServingReleases(core);
  const servingNow = watchServing(core);
  serveBrowserErrors(core, servingNow);
  serveWebVitals(core, servingNow);
  installBundledReleases(core, settings);
}
