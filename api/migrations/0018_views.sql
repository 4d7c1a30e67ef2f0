CREATE VIEW "product_summaries" AS
SELECT "id", "name", "slug", "source_key", "status" = 'live' AS "is_live", "demo" AS "is_demo",
  "staged_as" IS NOT NULL AS "is_staged"
FROM "products";--> statement-breakpoint
CREATE VIEW "orderable_variants" AS
SELECT "variants"."id"
FROM "variants" JOIN "products" ON "products"."id" = "variants"."product_id"
WHERE "products"."status" = 'live' AND ("stock" > 0 OR "stock" IS NULL OR "oversell");--> statement-breakpoint
CREATE VIEW "order_summaries" AS
SELECT "reference", "customer_id", "email", "provider", "coupon_code" FROM "orders";--> statement-breakpoint
CREATE VIEW "issued_documents" AS
SELECT "id", "number", "kind", "order_reference", "issued_at", "content" FROM "tax_documents";
