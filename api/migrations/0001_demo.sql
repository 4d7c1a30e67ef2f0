CREATE TABLE "demo_state" (
	"loaded_at" timestamp with time zone PRIMARY KEY NOT NULL
);
