CREATE TABLE "idempotency_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"customer_id" integer,
	"request_hash" text NOT NULL,
	"answer" text,
	"running_until" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
DROP TABLE "cart_adds" CASCADE;--> statement-breakpoint
CREATE INDEX "idempotency_keys_customer" ON "idempotency_keys" USING btree ("customer_id");