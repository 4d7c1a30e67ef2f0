ALTER TABLE "orders" ADD COLUMN "promised_from" timestamp with time zone;--> statement-breakpoint
-- A demo that was never renamed had its name, and its footer's sentence, from the defaults.
INSERT INTO "settings" ("key", "value")
SELECT "key", "value" FROM (VALUES
  ('shop_name', '"Afiya"'),
  ('shop_tagline', '"Supplements, vitamins, beauty and organic goods, delivered across the Emirates."'),
  ('shop_tagline_ar', '"مكملات وفيتامينات ومنتجات تجميل وأغذية عضوية، نوصلها إلى جميع الإمارات."')
) AS "demo" ("key", "value")
WHERE EXISTS (SELECT 1 FROM "demo_state")
  AND NOT EXISTS (SELECT 1 FROM "settings" WHERE "key" = 'shop_name' AND "value" <> '"Afiya"')
ON CONFLICT DO NOTHING;
