CREATE TABLE "tag_translations" (
	"slug" text PRIMARY KEY NOT NULL,
	"name_ar" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "name_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "brands" ADD COLUMN "description_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "name_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "description_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "name_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "option_name_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "summary_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "description_html_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "ingredients_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "directions_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "warnings_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "value_ar" text DEFAULT '' NOT NULL;--> statement-breakpoint
CREATE OR REPLACE VIEW "current_variants" AS
SELECT "id", "product_id", "sku", "barcode", "source_id", "value", "slug", "position",
  coalesce("staged_prices"."shelf_price", "variants"."shelf_price") AS "shelf_price",
  CASE WHEN "sets_reduced_price" THEN "staged_prices"."reduced_price" ELSE "variants"."reduced_price" END AS "reduced_price",
  "stock", "oversell", "buy_one_get_one", "value_ar"
FROM "variants" LEFT JOIN "staged_prices"
  ON "variant_id" = "id" AND EXISTS (SELECT FROM "price_switch");--> statement-breakpoint
CREATE OR REPLACE VIEW "product_summaries" AS
SELECT "id", "name", "slug", "source_key", "status" = 'live' AS "is_live", "demo" AS "is_demo",
  "staged_as" IS NOT NULL AS "is_staged", "name_ar"
FROM "products";
