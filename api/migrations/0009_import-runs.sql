CREATE TABLE "import_runs" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"file_name" text NOT NULL,
	"status" text NOT NULL,
	"percent" integer DEFAULT 0 NOT NULL,
	"failure_code" text,
	"failure" text,
	"has_turn" boolean,
	"added" jsonb,
	"heard_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "import_runs_one_turn" UNIQUE("has_turn")
);
--> statement-breakpoint
ALTER TABLE "products" ADD COLUMN "staged_as" text;