import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import {
  endsAfterStart,
  linkField,
  optionalText,
  scheduleShape,
  versionField,
} from './content-fields';

export const MAX_HEADER_ITEMS = 8;
export const MAX_FOOTER_COLUMNS = 4;
export const MAX_MENU_CHILDREN = 30;

/** With the hosts that an account's address can have. */
export const SOCIAL_NETWORKS = {
  instagram: /(^|\.)instagram\.com$/,
  tiktok: /(^|\.)tiktok\.com$/,
  snapchat: /(^|\.)snapchat\.com$/,
  facebook: /(^|\.)(facebook\.com|fb\.com|fb\.me)$/,
  x: /(^|\.)(x|twitter)\.com$/,
  youtube: /(^|\.)(youtube\.com|youtu\.be)$/,
  linkedin: /(^|\.)linkedin\.com$/,
};
export type SocialNetwork = keyof typeof SOCIAL_NETWORKS;

const linkShape = {
  label: textField(60, "Enter the link's text"),
  label_ar: optionalText(60),
  to: linkField,
};
const NEEDS_ADDRESS = { message: 'Say where this link leads', path: ['to'] };

const childSchema = z.object(linkShape).check(z.refine(({ to }) => to !== '', NEEDS_ADDRESS));
const itemSchema = z
  .object({
    ...linkShape,
    children: z._default(
      z
        .array(childSchema)
        .check(z.maxLength(MAX_MENU_CHILDREN, `An item has at most ${MAX_MENU_CHILDREN} links`)),
      [],
    ),
  })
  .check(z.refine(({ to, children }) => to !== '' || children.length > 0, NEEDS_ADDRESS));

const accountField = (network: SocialNetwork) =>
  optionalText(300).check(
    z.refine(
      (url) =>
        !url || SOCIAL_NETWORKS[network].test(/^https:\/\/([\w.-]+)\/\S+$/.exec(url)?.[1] ?? ''),
      "Enter the account's whole address, starting with https://",
    ),
  );

export const menusSchema = z.object({
  header: z
    .array(itemSchema)
    .check(z.maxLength(MAX_HEADER_ITEMS, `The header has room for ${MAX_HEADER_ITEMS} items`)),
  footer: z
    .array(itemSchema)
    .check(
      z.maxLength(MAX_FOOTER_COLUMNS, `The footer has room for ${MAX_FOOTER_COLUMNS} columns`),
    ),
  social: z.object(
    Object.fromEntries(
      (Object.keys(SOCIAL_NETWORKS) as SocialNetwork[]).map((network) => [
        network,
        accountField(network),
      ]),
    ) as Record<SocialNetwork, ReturnType<typeof accountField>>,
  ),
  announcement: z
    .object({
      text: optionalText(140),
      text_ar: optionalText(140),
      to: linkField,
      ...scheduleShape,
    })
    .check(endsAfterStart),
});
export type Menus = z.output<typeof menusSchema>;
export type MenuEntry = z.output<typeof itemSchema>;

const response = z.object({
  data: z.object({
    ...menusSchema.shape,
    version: z.number(),
    /** The addresses among them that are empty or a draft now, whose links shoppers do not see. */
    hidden: z.array(z.string()),
  }),
});

export type ManagedMenus = z.infer<typeof response>['data'];

export const getMenus = defineEndpoint({
  method: 'GET',
  path: '/api/operator/menus',
  summary: 'The header, the footer, social links and the announcement, to edit',
  access: 'operator',
  response,
});

export const saveMenus = defineEndpoint({
  method: 'PUT',
  path: '/api/operator/menus',
  summary: 'Change the parts of the menus that are named',
  access: 'operator',
  body: z.object({ ...z.partial(menusSchema).shape, version: versionField }),
  response,
});
