import type { ProviderDescriptor } from './provider-descriptor';
import { stripe } from './stripe/stripe-descriptor';
import { tabby } from './tabby/tabby-descriptor';
import { tamara } from './tamara/tamara-descriptor';

/** In checkout's order. */
export const DESCRIPTORS: ProviderDescriptor[] = [stripe, tabby, tamara];
