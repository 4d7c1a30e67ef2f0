// One line for each provider that has a fake, under the provider's slug.
export { createFakeStripe as stripe } from './stripe/fake-stripe';
export { createFakeTabby as tabby } from './tabby/fake-tabby';
export { createFakeTamara as tamara } from './tamara/fake-tamara';
