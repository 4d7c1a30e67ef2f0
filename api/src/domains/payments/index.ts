// Taking and returning money through providers.
export type { FakeServers } from './connect-providers';
export { describePayment } from './descriptors';
export { readKeyRefusals } from './key-refusals';
export { createPayments } from './payments';
export { providerGaps } from './provider-gaps';
export { readProviderSetups } from './provider-setups';
