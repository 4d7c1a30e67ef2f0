import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';

const MESSAGES = {
  en: {
    confirm:
      'Hello {name}, this is {shop}. Please confirm your order {reference}, with {amount} to pay in cash on delivery.',
    pay: 'Hello {name}, this is {shop}. You can pay {amount} for order {reference} here: {link}',
    plain: 'Hello {name}, this is {shop}, about your order {reference}.',
  },
  ar: {
    confirm:
      'مرحبًا {name}، معك {shop}. يرجى تأكيد طلبك {reference}، والمبلغ المطلوب نقدًا عند الاستلام {amount}.',
    pay: 'مرحبًا {name}، معك {shop}. يمكنك دفع {amount} للطلب {reference} من هنا: {link}',
    plain: 'مرحبًا {name}، معك {shop}، بخصوص طلبك {reference}.',
  },
};

/** Opens a chat with the buyer, with a message in the order's language ready to send. */
export function whatsAppLink(
  order: ManagedOrder,
  shop: { shop_name: string; public_url: string },
  purpose: keyof typeof MESSAGES.en,
): string {
  const { customer, payment, handling } = order;
  const isArabic = order.language === 'ar';
  const amount = (
    purpose === 'pay' ? (payment.due?.amount ?? order.total) : handling.cash_due
  ).amount.toFixed(2);
  const values: Record<string, string> = {
    name: customer.first_name,
    shop: shop.shop_name,
    reference: order.reference_number,
    amount: isArabic ? `${amount} درهم` : `AED ${amount}`,
    link: `${shop.public_url}${payment.due?.url}`,
  };
  const text = MESSAGES[isArabic ? 'ar' : 'en'][purpose].replace(
    /\{(\w+)\}/g,
    (_, key: string) => values[key] ?? '',
  );
  return `https://wa.me/${customer.phone_number.replace('+', '')}?text=${encodeURIComponent(text)}`;
}
