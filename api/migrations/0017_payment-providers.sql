CREATE TABLE "key_refusals" (
	"provider" integer NOT NULL,
	"call" text NOT NULL,
	"keys_hash" text NOT NULL,
	"status" integer NOT NULL,
	"reason" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "key_refusals_provider_call_pk" PRIMARY KEY("provider","call")
);
--> statement-breakpoint
CREATE TABLE "payment_logos" (
	"provider" integer PRIMARY KEY NOT NULL,
	"url" text NOT NULL
);
