ALTER TABLE "subscriptions" ADD COLUMN "announced" jsonb;--> statement-breakpoint
-- A recipient who is the account's holder follows the profile.
UPDATE "subscriptions" s SET "recipient" = NULL FROM "customers" c
WHERE c."id" = s."customer_id"
  AND s."recipient" = jsonb_build_object('firstName', c."first_name", 'lastName', c."last_name", 'phoneNumber', c."phone_number");
