CREATE TABLE "ledger_entries" (
	"document" text NOT NULL,
	"order_reference" text NOT NULL,
	"day" date NOT NULL,
	"total" bigint NOT NULL,
	"vat" bigint NOT NULL,
	"discount" bigint NOT NULL,
	"orders" integer NOT NULL,
	"emirate" text NOT NULL,
	"provider" integer NOT NULL,
	"code" text NOT NULL,
	"channel" text NOT NULL,
	"source" text NOT NULL,
	"medium" text NOT NULL,
	"campaign" text NOT NULL,
	"is_returning" boolean NOT NULL,
	CONSTRAINT "ledger_entries_document_pk" PRIMARY KEY("document")
);
--> statement-breakpoint
CREATE TABLE "ledger_lines" (
	"document" text NOT NULL,
	"order_reference" text NOT NULL,
	"day" date NOT NULL,
	"total" bigint NOT NULL,
	"vat" bigint NOT NULL,
	"discount" bigint NOT NULL,
	"position" integer NOT NULL,
	"is_fee" boolean NOT NULL,
	"variant_id" integer,
	"product_id" integer,
	"name" text NOT NULL,
	"brand" text NOT NULL,
	"category" text NOT NULL,
	"units" integer NOT NULL,
	"is_reduced" boolean NOT NULL,
	"reduction" bigint NOT NULL,
	"promotion_id" integer,
	"promotion_name" text NOT NULL,
	"free_worth" bigint NOT NULL,
	"is_on_offer" boolean NOT NULL,
	"offer_id" integer,
	"offer_name" text NOT NULL,
	"gift_worth" bigint NOT NULL,
	CONSTRAINT "ledger_lines_document_position_pk" PRIMARY KEY("document","position")
);
--> statement-breakpoint
CREATE TABLE "subscription_spans" (
	"subscription_id" integer PRIMARY KEY NOT NULL,
	"started_on" date NOT NULL,
	"ended_on" date
);
--> statement-breakpoint
ALTER TABLE "tax_documents" ADD COLUMN "is_posted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "source" jsonb;--> statement-breakpoint
CREATE INDEX "ledger_entries_day" ON "ledger_entries" USING btree ("day");--> statement-breakpoint
CREATE INDEX "ledger_entries_order" ON "ledger_entries" USING btree ("order_reference");--> statement-breakpoint
CREATE INDEX "ledger_lines_day" ON "ledger_lines" USING btree ("day");--> statement-breakpoint
CREATE INDEX "ledger_lines_order" ON "ledger_lines" USING btree ("order_reference");--> statement-breakpoint
CREATE INDEX "tax_documents_unposted" ON "tax_documents" USING btree ("id") WHERE not "tax_documents"."is_posted";--> statement-breakpoint
CREATE VIEW "sales_entries" AS SELECT * FROM "ledger_entries";--> statement-breakpoint
CREATE VIEW "sales_lines" AS SELECT * FROM "ledger_lines";--> statement-breakpoint
-- No day of cancelling was kept until now, so that of the last order stands in for it.
INSERT INTO "subscription_spans" ("subscription_id", "started_on", "ended_on")
SELECT "subscription_id", min("day"),
  CASE WHEN NOT EXISTS (SELECT FROM "subscriptions" WHERE "id" = "subscription_id" AND "status" <> 'cancelled')
    THEN max("day") END
FROM (
  SELECT "subscription_id", ("placed_at" AT TIME ZONE 'UTC' + interval '4 hours')::date AS "day"
  FROM "orders" WHERE "subscription_id" IS NOT NULL AND "placed_at" IS NOT NULL
) AS "placed"
GROUP BY "subscription_id";
