CREATE TABLE "kit"."tallies" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "tallies_expires_at_index" ON "kit"."tallies" USING btree ("expires_at");