DROP INDEX "variants_sku";--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "barcode" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "variants" ADD COLUMN "source_id" text;--> statement-breakpoint
CREATE INDEX "variants_sku_any_case" ON "variants" USING btree (lower("sku"));