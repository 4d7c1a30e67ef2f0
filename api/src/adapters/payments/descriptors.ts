import type { ProviderDescriptor } from './descriptor';
import { stripe } from './stripe/descriptor';
import { tabby } from './tabby/descriptor';
import { tamara } from './tamara/descriptor';

/** In checkout's order. */
export const DESCRIPTORS: ProviderDescriptor[] = [stripe, tabby, tamara];
