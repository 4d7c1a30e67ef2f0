CREATE EXTENSION IF NOT EXISTS pg_trgm;--> statement-breakpoint
CREATE TABLE "price_switch" (
	"switched_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staged_prices" (
	"variant_id" integer PRIMARY KEY NOT NULL,
	"shelf_price" integer,
	"reduced_price" integer,
	"sets_reduced_price" boolean NOT NULL,
	CONSTRAINT "staged_prices_prices" CHECK ("staged_prices"."shelf_price" >= 0 and "staged_prices"."reduced_price" >= 0)
);
--> statement-breakpoint
CREATE TABLE "order_counts" (
	"status" text NOT NULL,
	"delivery_method" text NOT NULL,
	"change" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "staged_prices" ADD CONSTRAINT "staged_prices_variant_id_variants_id_fk" FOREIGN KEY ("variant_id") REFERENCES "public"."variants"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "orders_search" ON "orders" USING gin (("reference" || ' ' || "email" || ' ' || "first_name" || ' ' || "last_name") gin_trgm_ops) WITH (gin_pending_list_limit=256);--> statement-breakpoint
CREATE INDEX "orders_phone" ON "orders" USING gin ("phone_number" gin_trgm_ops) WITH (gin_pending_list_limit=256);--> statement-breakpoint
CREATE VIEW "current_variants" AS
SELECT "id", "product_id", "sku", "barcode", "source_id", "value", "slug", "position",
  coalesce("staged_prices"."shelf_price", "variants"."shelf_price") AS "shelf_price",
  CASE WHEN "sets_reduced_price" THEN "staged_prices"."reduced_price" ELSE "variants"."reduced_price" END AS "reduced_price",
  "stock", "oversell", "buy_one_get_one"
FROM "variants" LEFT JOIN "staged_prices"
  ON "variant_id" = "id" AND EXISTS (SELECT FROM "price_switch");--> statement-breakpoint
CREATE OR REPLACE FUNCTION "count_order"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP <> 'INSERT' THEN INSERT INTO "order_counts" VALUES (OLD."status", OLD."delivery_method", -1); END IF;
  IF TG_OP <> 'DELETE' THEN INSERT INTO "order_counts" VALUES (NEW."status", NEW."delivery_method", 1); END IF;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "orders_counted" AFTER INSERT OR DELETE ON "orders"
FOR EACH ROW EXECUTE FUNCTION "count_order"();--> statement-breakpoint
CREATE TRIGGER "orders_recounted" AFTER UPDATE OF "status", "delivery_method" ON "orders"
FOR EACH ROW WHEN (OLD."status" <> NEW."status" OR OLD."delivery_method" <> NEW."delivery_method")
EXECUTE FUNCTION "count_order"();--> statement-breakpoint
INSERT INTO "order_counts" SELECT "status", "delivery_method", count(*) FROM "orders" GROUP BY 1, 2;
