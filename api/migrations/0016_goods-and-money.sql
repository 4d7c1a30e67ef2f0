ALTER TABLE "orders" ADD COLUMN "capture" text;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "payment_problem" jsonb;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "network_hash" text;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "provider_refund_id" text;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "refusal" text;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "tries" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "manual_note" text;--> statement-breakpoint
ALTER TABLE "refunds" ADD COLUMN "is_announced" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "orders_payment_problem" ON "orders" USING btree ("id") WHERE "orders"."payment_problem" is not null;--> statement-breakpoint
CREATE INDEX "orders_network" ON "orders" USING btree ("created_at") WHERE "orders"."network_hash" is not null;--> statement-breakpoint
UPDATE "orders" SET "capture" = 'due'
WHERE "payment_status" = 'authorised'
   OR ("payment_status" = 'partly_refunded' AND "provider" = 3 AND "status" IN ('placed', 'packed'));--> statement-breakpoint
-- A line's stockTaken fell with each unit that a refund put back. Its other refunded units were written off,
-- except in a cancelled order, where the cancellation put them back too.
UPDATE "orders" SET "lines" = (
  SELECT jsonb_agg(
    line || jsonb_build_object('restocked', back, 'writtenOff', refunded_units - back) ORDER BY place
  )
  FROM jsonb_array_elements("orders"."lines") WITH ORDINALITY AS own(line, place),
  LATERAL (
    SELECT coalesce(sum((unit ->> 'quantity')::int), 0) AS refunded_units
    FROM "refunds", jsonb_array_elements("refunds"."lines") AS unit
    WHERE "refunds"."order_id" = "orders"."id" AND unit -> 'variantId' = line -> 'variantId'
  ) AS counted,
  LATERAL (
    SELECT least(refunded_units, (line ->> 'quantity')::int - (line ->> 'stockTaken')::int) AS back
  ) AS returned
)
WHERE "status" <> 'cancelled' AND "id" IN (SELECT "order_id" FROM "refunds" WHERE "lines" <> '[]');
