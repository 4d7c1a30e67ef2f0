CREATE TABLE "release_errors" (
	"release" text NOT NULL,
	"fingerprint" text NOT NULL,
	"message" text NOT NULL,
	"stack" text NOT NULL,
	"route" text NOT NULL,
	"count" bigint DEFAULT 0 NOT NULL,
	"first_seen_at" timestamp with time zone NOT NULL,
	"last_seen_at" timestamp with time zone NOT NULL,
	CONSTRAINT "release_errors_release_fingerprint_pk" PRIMARY KEY("release","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "release_vitals" (
	"release" text NOT NULL,
	"day" date NOT NULL,
	"vital" text NOT NULL,
	"bucket" integer NOT NULL,
	"count" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "release_vitals_release_day_vital_bucket_pk" PRIMARY KEY("release","day","vital","bucket")
);
--> statement-breakpoint
ALTER TABLE "release_errors" ADD CONSTRAINT "release_errors_release_releases_id_fk" FOREIGN KEY ("release") REFERENCES "public"."releases"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "release_vitals" ADD CONSTRAINT "release_vitals_release_releases_id_fk" FOREIGN KEY ("release") REFERENCES "public"."releases"("id") ON DELETE cascade ON UPDATE no action;