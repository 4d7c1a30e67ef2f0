import type { PastCustomer } from '../../../customers';
import type { Format } from '../formats/import-format';
import { readFlag, splitList } from '../reading/cells';
import type { Remark } from '../reading/findings';
import { BadRecord } from '../reading/problems';
import { gatherEach } from './history-format';
import { oneLine, paragraphs, readEmail, readPhoneOf, readPlace } from './person-cells';

const ofAddress = (...keys: string[]) => keys.flatMap((key) => [`defaultaddress${key}`, key]);

const COLUMNS = {
  email: ['email', 'emailaddress'],
  firstName: ['firstname'],
  lastName: ['lastname'],
  phone: ['phone'],
  addressPhone: ['defaultaddressphone'],
  address1: ofAddress('address1'),
  address2: ofAddress('address2'),
  city: ofAddress('city'),
  province: ofAddress('provincecode', 'province'),
  country: ofAddress('countrycode', 'country'),
  marketing: ['acceptsemailmarketing', 'acceptsmarketing'],
  note: ['note'],
  tags: ['tags'],
};

const MOST_TAGS = 250;

const AS_TEXT: Remark = [
  'Customers whose address is abroad or names no emirate',
  'It is kept as text, and is not offered at checkout',
];

export const shopifyCustomers: Format = {
  kind: 'customers',
  name: "Shopify's customers",
  matches: (has) => has(...COLUMNS.email) && has('firstname') && has('lastname'),
  gather: (sheet, context) =>
    gatherEach(sheet, context, { columns: COLUMNS }, (record) => {
      const email = readEmail(record.email);
      if (!email) throw new BadRecord('It has no e-mail address, which an account needs');
      const { address, text } = readPlace(record);
      if (text) context.findings.remark(AS_TEXT, record.number);
      const value: PastCustomer = {
        email,
        firstName: oneLine(record.firstName, 80),
        lastName: oneLine(record.lastName, 80),
        phoneNumber: readPhoneOf(
          [record.phone, record.addressPhone],
          record.number,
          context.findings,
        ),
        address,
        addressText: text,
        note: paragraphs(record.note, 5000),
        tags: splitList(record.tags ?? '', ',')
          .slice(0, MOST_TAGS)
          .map((tag) => oneLine(tag, 255)),
        acceptsMarketing: record.marketing
          ? readFlag(record.marketing, 'Accepts Email Marketing')
          : false,
      };
      return { key: email, value };
    }),
};
