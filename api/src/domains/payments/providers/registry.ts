// One line for each provider.
export { stripe } from './stripe/stripe-descriptor';
export { tabby } from './tabby/tabby-descriptor';
export { tamara } from './tamara/tamara-descriptor';
