import { useSettings } from '@afiya/platform';
import { Bdi, color, Heading, Icon, mailIcon, radius, storeIcon, t, Text } from '@afiya/shared-ui';
import styled from '@emotion/styled';
import type { ReactNode } from 'react';

const phoneIcon =
  'M5 4h3.5l1.7 4.4-2.2 1.5a11 11 0 0 0 6.1 6.1l1.5-2.2 4.4 1.7V19a1.6 1.6 0 0 1-1.7 1.6A16.5 16.5 0 0 1 3.4 5.7 1.6 1.6 0 0 1 5 4z';
const messageIcon =
  'M12 4c5 0 9 3.3 9 7.5S17 19 12 19a11 11 0 0 1-3-.4L4 20l1.3-3.5A6.8 6.8 0 0 1 3 11.5C3 7.3 7 4 12 4z';

const List = styled.ul({
  display: 'grid',
  alignContent: 'start',
  gap: 12,
  margin: 0,
  padding: 0,
  '& li': {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0,1fr)',
    gap: 16,
    padding: 20,
    borderRadius: radius.lg,
    background: color.sand,
  },
  '& svg': { padding: 11, borderRadius: '50%', background: color.surface, color: color.green },
  '& a': {
    display: 'inline-block',
    paddingBlock: 2,
    color: color.green,
    fontWeight: 500,
    overflowWrap: 'anywhere',
  },
});

function Way({
  icon,
  title,
  children,
}: {
  icon: string;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Icon path={icon} size={44} />
      <div>
        <Heading size="panel">{title}</Heading>
        {children}
      </div>
    </li>
  );
}

/** Each way to contact the shop shows only once the merchant has set it up. */
export function ContactDetails(): ReactNode {
  const {
    shop_phone: phone,
    shop_email: email,
    store_address: address,
    whatsapp_number: whatsapp,
    store_times: times = t('10AM to 10PM, 7 days a week'),
    pickup_headline: pickup,
  } = useSettings();
  const dialled = phone.replace(/\(0\)|[^+\d]/g, '');
  return (
    <List>
      {phone && (
        <Way icon={phoneIcon} title={t('Call us')}>
          <a href={`tel:${dialled}`} dir="ltr">
            {phone}
          </a>
        </Way>
      )}
      {email && (
        <Way icon={mailIcon} title={t('Email us')}>
          <a href={`mailto:${email}`} dir="ltr">
            {email}
          </a>
        </Way>
      )}
      <Way icon={messageIcon} title={t('Message us')}>
        {whatsapp ? (
          <a href={`https://wa.me/${whatsapp.slice(1)}`} target="_blank" rel="noreferrer">
            {t('Chat on WhatsApp')}
          </a>
        ) : (
          <a href="#message">{t('Use the contact form')}</a>
        )}
      </Way>
      {(address || pickup !== '') && (
        <Way icon={storeIcon} title={t('Visit our store')}>
          {address && (
            <Text>
              <Bdi>{address}</Bdi>
            </Text>
          )}
          <Text tone="muted">{times}</Text>
          {address && (
            <a
              href={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(address)}`}
              target="_blank"
              rel="noreferrer"
            >
              {t('Get directions')}
            </a>
          )}
        </Way>
      )}
    </List>
  );
}
