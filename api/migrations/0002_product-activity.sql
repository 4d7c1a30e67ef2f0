CREATE TABLE "product_activity" (
	"product_id" integer NOT NULL,
	"day" date NOT NULL,
	"view" integer DEFAULT 0 NOT NULL,
	"cart" integer DEFAULT 0 NOT NULL,
	"purchase" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "product_activity_product_id_day_pk" PRIMARY KEY("product_id","day")
);
