CREATE TABLE "second_factors" (
	"customer_id" integer PRIMARY KEY NOT NULL,
	"secret" text,
	"offered_secret" text,
	"last_step" integer DEFAULT 0 NOT NULL,
	"recovery_hashes" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staff_policy" (
	"id" integer PRIMARY KEY NOT NULL,
	"requires_second_factor" boolean NOT NULL
);
--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "staff_role" text DEFAULT 'manager' NOT NULL;--> statement-breakpoint
ALTER TABLE "customers" ADD COLUMN "gets_order_emails" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "gave_code" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "second_factors" ADD CONSTRAINT "second_factors_customer_id_customers_id_fk" FOREIGN KEY ("customer_id") REFERENCES "public"."customers"("id") ON DELETE cascade ON UPDATE no action;