import type { Page } from '@playwright/test';
import { expectArabic } from '../../fixtures/arabic';
import { button, field, heading, newEmail, PASSWORD } from '../../fixtures/customers';
import { mailTo } from '../../fixtures/outbox';
import { expect, hydrated, test, visit } from '../../fixtures/test';

test.use({ locale: 'ar-AE' });

async function fillAddress(page: Page) {
  await field(page, 'الإمارة').selectOption('دبي');
  await field(page, 'المنطقة').fill('البرشاء');
  await field(page, 'العنوان').fill('شارع المثال 12');
  await field(page, 'المبنى').fill('فيلا 4');
}

async function fillPerson(page: Page, email: string) {
  await field(page, 'الاسم الأول').fill('متسوق');
  await field(page, 'اسم العائلة').fill('تجريبي');
  await field(page, 'البريد الإلكتروني').fill(email);
  await field(page, 'رقم الهاتف').fill('٠٥٠١٢٣٤٥٦٧');
}

test('a guest searches, pays by card and tracks the order', async ({ page, shop }) => {
  await visit(page, '/ar');
  await expectArabic(page);
  await page.getByRole('link', { name: 'البحث' }).click();
  await page.getByRole('combobox').fill('vitamin d3');
  await page.getByRole('option').first().click();
  await button(page, 'أضف إلى السلة').click();
  await expect(page.getByRole('dialog', { name: 'أُضيف إلى سلتك' })).toBeVisible();
  await expectArabic(page);

  await page.getByRole('link', { name: 'إتمام الشراء' }).click();
  await button(page, /^تأكيد الطلب/).click();
  await expect(field(page, 'الاسم الأول')).toHaveAttribute('aria-invalid');
  await expectArabic(page);
  const email = newEmail();
  await fillPerson(page, email);
  await fillAddress(page);
  await page.locator('[name=payment_provider][value="2"]').check();
  await button(page, 'تأكيد الطلب والدفع').click();
  await page.getByRole('button', { name: /^ادفع/ }).click();

  await expect(heading(page, 'شكرًا لك يا متسوق')).toBeVisible();
  await hydrated(page);
  await expectArabic(page);
  await expect.poll(async () => (await mailTo(shop, email))[0]?.html).toContain('dir="rtl"');

  await page.getByRole('link', { name: 'تتبع الطلب' }).click();
  await page.getByLabel('البريد الإلكتروني أو الهاتف').fill(email);
  await button(page, 'تتبع الطلب').click();
  await expect(page.getByRole('region', { name: 'طلبك' })).toContainText('البرشاء، دبي');
  await expectArabic(page);
});

test('a guest registers while subscribing, and skips an order', async ({ page }) => {
  await visit(page, '/ar/product/vitamin-d3');
  await page.locator('summary', { hasText: 'اشترك ووفّر' }).click();
  await page.getByRole('link', { name: 'اشترك', exact: true }).click();
  await page.getByRole('radio', { name: 'هذه زيارتي الأولى' }).check();
  await fillPerson(page, newEmail());
  await field(page, 'كلمة المرور').fill(PASSWORD);
  await field(page, 'تأكيد كلمة المرور').fill(PASSWORD);
  await expectArabic(page);
  await button(page, 'إنشاء الحساب').click();

  await fillAddress(page);
  await page.locator('[name=payment_provider][value="1"]').check();
  await button(page, 'اشترك').click();
  await expect(heading(page, 'تم اشتراكك')).toBeVisible();
  await page.getByRole('link', { name: 'إدارة الاشتراك' }).click();
  await button(page, 'تخطي').click();
  await button(page, 'نعم، تخطَّه').click();
  await expect(page.getByText('تم التخطي.').first()).toBeVisible();
  await expectArabic(page);

  await visit(page, '/ar/account/profile');
  await expect(field(page, 'اللغة المفضلة')).toHaveValue('ar');
  const leftOf = async (label: string) => (await field(page, label).boundingBox())!.x;
  expect(await leftOf('رمز الدولة')).toBeLessThan(await leftOf('رقم الهاتف'));
  await expectArabic(page);
});

test('the other language is offered, and the switch keeps the page and what was typed', async ({
  page,
}) => {
  await visit(page, '/shop?brand=qimma&sort=newest');
  await button(page, 'التبديل إلى العربية').click();
  await expect(page).toHaveURL('/ar/shop?brand=qimma&sort=newest');
  await expect(page.getByRole('link', { name: /^إزالة عامل التصفية/ })).toBeVisible();

  await visit(page, '/ar/contact');
  await field(page, 'الموضوع').selectOption('التوصيل');
  await field(page, 'الرسالة').fill('متى يصل طلبي؟');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(field(page, 'Message')).toHaveValue('متى يصل طلبي؟');
  await expect(field(page, 'Subject')).toHaveValue('Delivery');
  await expect(page).toHaveURL('/contact');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('forms answer in Arabic, and lead to Arabic pages', async ({ page, consoleErrors }) => {
    consoleErrors.allow(/status of 422/);
    await page.goto('/ar/product/vitamin-d3');
    await button(page, 'أضف إلى السلة').click();
    await expect(page).toHaveURL(/\/ar\/cart\?/);
    await page.getByRole('link', { name: 'إتمام الشراء' }).click();
    await button(page, /^تأكيد الطلب/).click();
    await expect(page.getByText('يُرجى تصحيح الحقول المحددة')).toBeVisible();
    await fillPerson(page, newEmail());
    await fillAddress(page);
    await page.locator('[name=payment_provider][value="1"]').check();
    await button(page, /^تأكيد الطلب/).click();
    await expect(heading(page, 'شكرًا لك يا متسوق')).toBeVisible();
  });
});
