// One line for each provider that has a fake, under the provider's slug.
export { stripeStandIn as stripe } from './stripe/fake-stripe';
export { tabbyStandIn as tabby } from './tabby/fake-tabby';
export { tamaraStandIn as tamara } from './tamara/fake-tamara';
