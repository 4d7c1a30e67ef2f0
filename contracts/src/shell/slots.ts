import { defineSlot } from '../common/channels';

/** Start of the header: a 44 px menu button on phones, the main links from 1024 px. */
export const headerNavigation = defineSlot({
  name: 'header.navigation',
  owner: 'shell',
  schema: (z) => z.object({}),
});

/** The next three are 44 px squares at the end of the header. */
export const headerSearch = defineSlot({
  name: 'header.search',
  owner: 'shell',
  schema: (z) => z.object({}),
});

export const headerAccount = defineSlot({
  name: 'header.account',
  owner: 'shell',
  schema: (z) => z.object({}),
});

export const headerCart = defineSlot({
  name: 'header.cart',
  owner: 'shell',
  schema: (z) => z.object({}),
});

/** On every page in every layout, taking no space: for dialogs, and for listening to the bus. */
export const pageOverlay = defineSlot({
  name: 'page.overlay',
  owner: 'shell',
  schema: (z) => z.object({}),
});

/** The end of the footer's last list of links. A fill is an `li` with a link in it. */
export const footerLinks = defineSlot({
  name: 'footer.links',
  owner: 'shell',
  schema: (z) => z.object({}),
});

/** Under the shop's name in the footer, on its dark ground and up to 340 px wide: the newsletter's form. */
export const footerSignUp = defineSlot({
  name: 'footer.sign-up',
  owner: 'shell',
  schema: (z) => z.object({}),
});
